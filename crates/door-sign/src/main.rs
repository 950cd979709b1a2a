//! Counting letters. A palindrome is made of pairs of equal letters, with at most one single letter
//! in the middle. So use every pair, and one more tile if any is left.
//!
//! O(n) time; O(1) memory, as the alphabet is fixed.

fn solve(tiles: &str) -> usize {
    let mut counts = [0; 128];
    for letter in tiles.bytes() {
        counts[usize::from(letter)] += 1;
    }
    let paired: usize = counts.iter().map(|count| count / 2 * 2).sum();
    let has_middle = paired < tiles.len();
    paired + usize::from(has_middle)
}

fn main() {
    door_sign::run(solve);
}
