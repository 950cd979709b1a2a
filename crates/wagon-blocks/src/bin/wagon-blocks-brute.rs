//! Unload the train into an array, reverse each full chunk, and build a new train.
//!
//! O(n) time, but O(n) memory too, and no coupling is changed.

use kit::ListNode;

fn solve(train: Option<Box<ListNode>>, block: usize) -> Option<Box<ListNode>> {
    let mut loads = kit::from_list(train);
    for chunk in loads.chunks_exact_mut(block) {
        chunk.reverse();
    }
    kit::to_list(&loads)
}

fn main() {
    wagon_blocks::run(solve);
}
