//! Find the middle, reverse one half, and weave. The procession takes turns between the left half
//! read backwards and the right half read forwards. Once the left half is reversed, both are read
//! from their fronts.
//!
//! O(n) time; O(1) memory, as the children are only relinked.

use std::iter::successors;

use kit::ListNode;

fn solve(line: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
    // The fast pointer goes two at a time. Rust lets nothing change the list meanwhile, so the
    // slow pointer takes its steps afterwards, and reverses the links as it goes.
    let half = successors(line.as_deref(), |child| child.next.as_ref()?.next.as_deref()).count();
    let (mut left, mut right) = (None, line);
    for _ in 0..half {
        let mut child = right.expect("the fast pointer came this way");
        right = child.next;
        child.next = left;
        left = Some(child);
    }

    let mut procession = None;
    let mut end = &mut procession;
    let (mut due, mut other) = (left, right);
    while let Some(mut child) = due {
        (due, other) = (other, child.next.take());
        end = &mut end.insert(child).next;
    }
    procession
}

fn main() {
    lantern_walk::run(solve);
}
