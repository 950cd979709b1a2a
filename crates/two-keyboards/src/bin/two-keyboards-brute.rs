//! Backtracking: give the screen's first letter to each person who could have typed it.
//!
//! O(2ⁿ⁺ᵐ) time; O(n + m) memory.

fn solve(first: &[u8], second: &[u8], screen: &[u8]) -> bool {
    let Some((letter, rest)) = screen.split_first() else {
        return first.is_empty() && second.is_empty();
    };
    (first.first() == Some(letter) && solve(&first[1..], second, rest))
        || (second.first() == Some(letter) && solve(first, &second[1..], rest))
}

fn main() {
    two_keyboards::run(solve);
}
