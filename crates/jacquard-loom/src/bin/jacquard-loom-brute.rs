//! List the cards as they are read, and look through the list for each new one.
//!
//! O(n²) time, O(n) memory.

use jacquard_loom::Repeat;

fn solve(after: &[usize], start: usize) -> Option<Repeat> {
    let mut read = Vec::new();
    let mut card = start;
    while card < after.len() {
        if let Some(turn) = read.iter().position(|&earlier| earlier == card) {
            return Some(Repeat { card, length: read.len() - turn });
        }
        read.push(card);
        card = after[card];
    }
    None
}

fn main() {
    jacquard_loom::run(solve);
}
