//! Two passes with a hash map from each node to its copy. A link may point to a later node, so make
//! all the copies first, and then set their links. Values repeat, so the key is the node's address.
//!
//! O(n) expected time; O(n) memory.

use std::cell::RefCell;
use std::collections::HashMap;
use std::iter::successors;
use std::rc::Rc;

use kit::RandomNode;

type Node = Rc<RefCell<RandomNode>>;

fn solve(head: &Option<Rc<RefCell<RandomNode>>>) -> Option<Rc<RefCell<RandomNode>>> {
    let nodes = || successors(head.clone(), |node| node.borrow().next.clone());
    let key = |node: &Node| Rc::as_ptr(node);

    let mut copies = HashMap::new();
    for node in nodes() {
        copies.insert(key(&node), Rc::new(RefCell::new(RandomNode::new(node.borrow().val))));
    }

    let copy_of = |link: &Option<Node>| link.as_ref().map(|node| Rc::clone(&copies[&key(node)]));
    for node in nodes() {
        let mut copy = copies[&key(&node)].borrow_mut();
        copy.next = copy_of(&node.borrow().next);
        copy.random = copy_of(&node.borrow().random);
    }
    copy_of(head)
}

fn main() {
    help_pages::run(solve);
}
