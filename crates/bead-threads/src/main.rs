//! In-place reversal of a linked list. Take the first node off one list and make it the first of
//! the other, until none is left. Each goes in front of the one before, so their order is reversed.
//!
//! O(n) time; O(1) memory, as the beads are only relinked.

use kit::ListNode;

fn solve(
    mut spare: Option<Box<ListNode>>,
    mut necklace: Option<Box<ListNode>>,
) -> Option<Box<ListNode>> {
    while let Some(mut bead) = spare {
        spare = bead.next;
        bead.next = necklace;
        necklace = Some(bead);
    }
    necklace
}

fn main() {
    bead_threads::run(solve);
}
