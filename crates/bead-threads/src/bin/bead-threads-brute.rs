//! Copy the colours to an array, turn the spare thread's round, and build a new list.
//!
//! O(n + m) time, but O(n + m) memory too, and no link is changed.

use kit::ListNode;

type Thread = Option<Box<ListNode>>;

fn solve(spare: Thread, necklace: Thread) -> Thread {
    let mut colours = kit::from_list(spare);
    colours.reverse();
    colours.extend(kit::from_list(necklace));
    kit::to_list(&colours)
}

fn main() {
    bead_threads::run(solve);
}
