//! In-place reversal of a linked list, in groups. Wagons that are inserted one by one at the same
//! link end up in the opposite order. Do that for each full block, at the open link that
//! ends the finished part of the train.
//!
//! O(n) time; O(1) memory, as the wagons are only relinked.

use std::iter::successors;

use kit::ListNode;

fn solve(train: Option<Box<ListNode>>, block: usize) -> Option<Box<ListNode>> {
    let mut waiting = train;
    let mut shunted = None;
    let mut end = &mut shunted;

    while has_at_least(waiting.as_deref(), block) {
        for _ in 0..block {
            let mut wagon = waiting.expect("the block is full");
            waiting = wagon.next;
            wagon.next = end.take();
            *end = Some(wagon);
        }
        while let Some(wagon) = end {
            end = &mut wagon.next;
        }
    }
    *end = waiting;
    shunted
}

/// Looks no further than it must: counting every wagon for each block would be quadratic.
fn has_at_least(front: Option<&ListNode>, count: usize) -> bool {
    successors(front, |wagon| wagon.next.as_deref()).take(count).count() == count
}

fn main() {
    wagon_blocks::run(solve);
}
