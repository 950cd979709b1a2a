//! Two pointers, twice. Merge from the back, where the empty places are, so that no unread book is
//! overwritten. Then compact from the front: a book is spare if it equals the one kept
//! `most_copies` places before.
//!
//! O(n + m) time, O(1) memory.

fn solve(shelf: &mut [u32], delivery: &[u32], most_copies: usize) {
    // The numbers of books that are still to be placed.
    let (mut shelved, mut boxed) = (shelf.len() - delivery.len(), delivery.len());
    while boxed > 0 {
        let place = shelved + boxed - 1;
        if shelved > 0 && shelf[shelved - 1] > delivery[boxed - 1] {
            shelved -= 1;
            shelf[place] = shelf[shelved];
        } else {
            boxed -= 1;
            shelf[place] = delivery[boxed];
        }
    }

    let mut kept = 0;
    for read in 0..shelf.len() {
        if kept < most_copies || shelf[kept - most_copies] != shelf[read] {
            shelf[kept] = shelf[read];
            kept += 1;
        }
    }
    shelf[kept..].fill(0);
}

fn main() {
    shelf_delivery::run(solve);
}
