//! Fast and slow pointers (Floyd's cycle detection). `fast` takes two steps for each step of
//! `slow`. It reaches the end if there is one. In a cycle it gains one node a turn, so they meet.
//!
//! O(n) time; O(1) memory.

use std::cell::RefCell;
use std::rc::Rc;

use kit::CycleNode;

fn solve(head: Option<Rc<RefCell<CycleNode>>>) -> bool {
    let next = |link: Option<Rc<RefCell<CycleNode>>>| link?.borrow().next.clone();
    let (mut slow, mut fast) = (head.clone(), head);
    loop {
        slow = next(slow);
        fast = next(next(fast));
        let (Some(slow), Some(fast)) = (&slow, &fast) else { return false };
        if Rc::ptr_eq(slow, fast) {
            return true;
        }
    }
}

fn main() {
    treasure_hunt::run(solve);
}
