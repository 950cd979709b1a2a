//! Depth-first search with a hash map from each node to its copy. Store a copy before visiting the
//! neighbours, so that a path that comes back to the node finds that copy and stops.
//!
//! O(n + m) expected time and O(n + m) memory, for n nodes and m edges.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use kit::GraphNode;

type Node = Rc<RefCell<GraphNode>>;

fn solve(station: &Option<Rc<RefCell<GraphNode>>>) -> Option<Rc<RefCell<GraphNode>>> {
    Some(copy_of(station.as_ref()?, &mut HashMap::new()))
}

fn copy_of(node: &Node, copies: &mut HashMap<*const RefCell<GraphNode>, Node>) -> Node {
    if let Some(copy) = copies.get(&Rc::as_ptr(node)) {
        return Rc::clone(copy);
    }
    let copy = Rc::new(RefCell::new(GraphNode::new(node.borrow().val)));
    copies.insert(Rc::as_ptr(node), Rc::clone(&copy));
    for neighbor in &node.borrow().neighbors {
        let neighbor_copy = copy_of(neighbor, copies);
        copy.borrow_mut().neighbors.push(neighbor_copy);
    }
    copy
}

fn main() {
    metro_map::run(solve);
}
