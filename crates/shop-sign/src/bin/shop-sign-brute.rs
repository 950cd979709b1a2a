//! For each new letter, search the old sign for a copy that is not used yet, and cross it out.
//!
//! O(n²) time; O(n) memory.

const USED: u8 = b'-';

fn solve(old_sign: &str, new_sign: &str) -> bool {
    let mut letters = old_sign.as_bytes().to_vec();
    for wanted in new_sign.bytes() {
        match letters.iter_mut().find(|letter| **letter == wanted) {
            Some(letter) => *letter = USED,
            None => return false,
        }
    }
    letters.iter().all(|&letter| letter == USED)
}

fn main() {
    shop_sign::run(solve);
}
