//! List the nodes as they are found, each with its copy, and search that list for every neighbour.
//!
//! O(n × m) time; O(n + m) memory.

use std::cell::RefCell;
use std::rc::Rc;

use kit::GraphNode;

fn solve(station: &Option<Rc<RefCell<GraphNode>>>) -> Option<Rc<RefCell<GraphNode>>> {
    let with_copy = |node: &Rc<RefCell<GraphNode>>| {
        (Rc::clone(node), Rc::new(RefCell::new(GraphNode::new(node.borrow().val))))
    };
    let mut found = vec![with_copy(station.as_ref()?)];
    let mut done = 0;
    while let Some((node, copy)) = found.get(done).cloned() {
        for neighbor in &node.borrow().neighbors {
            let index = found.iter().position(|(original, _)| Rc::ptr_eq(original, neighbor));
            let index = index.unwrap_or_else(|| {
                found.push(with_copy(neighbor));
                found.len() - 1
            });
            copy.borrow_mut().neighbors.push(Rc::clone(&found[index].1));
        }
        done += 1;
    }
    Some(Rc::clone(&found[0].1))
}

fn main() {
    metro_map::run(solve);
}
