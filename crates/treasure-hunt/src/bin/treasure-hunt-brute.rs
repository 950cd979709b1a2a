//! Keep a list of the nodes seen so far, and search it at every step.
//!
//! O(n²) time; O(n) memory.

use std::cell::RefCell;
use std::rc::Rc;

use kit::CycleNode;

fn solve(head: Option<Rc<RefCell<CycleNode>>>) -> bool {
    let mut seen = Vec::new();
    let mut current = head;
    while let Some(node) = current {
        if seen.iter().any(|earlier| Rc::ptr_eq(earlier, &node)) {
            return true;
        }
        current = node.borrow().next.clone();
        seen.push(node);
    }
    false
}

fn main() {
    treasure_hunt::run(solve);
}
