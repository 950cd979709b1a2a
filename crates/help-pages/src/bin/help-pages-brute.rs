//! Copy the list without its `random` links. For each of those, walk from the head to find the
//! index that it points to.
//!
//! O(n²) time; O(n) memory.

use std::cell::RefCell;
use std::iter::successors;
use std::rc::Rc;

use kit::RandomNode;

fn solve(head: &Option<Rc<RefCell<RandomNode>>>) -> Option<Rc<RefCell<RandomNode>>> {
    let nodes = || successors(head.clone(), |node| node.borrow().next.clone());
    let copies: Vec<_> =
        nodes().map(|node| Rc::new(RefCell::new(RandomNode::new(node.borrow().val)))).collect();
    for (index, node) in nodes().enumerate() {
        let mut copy = copies[index].borrow_mut();
        copy.next = copies.get(index + 1).cloned();
        if let Some(target) = &node.borrow().random {
            let target_index = nodes().position(|other| Rc::ptr_eq(&other, target));
            copy.random = target_index.map(|at| Rc::clone(&copies[at]));
        }
    }
    copies.first().cloned()
}

fn main() {
    help_pages::run(solve);
}
