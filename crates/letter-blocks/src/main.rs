//! Backtracking on a grid. A depth-first search marks a block as it steps on it, and unmarks it on
//! the way back, so that the marks are always just the current trail.
//!
//! O(rc · 3^n) time for a word of n letters, O(rc) memory.

use kit::{Cell, Grid};

fn solve(tray: &Grid<char>, word: &str) -> usize {
    let letters: Vec<char> = word.chars().collect();
    let mut is_used = tray.same_shape(false);
    tray.cells().map(|start| trails(tray, start, &letters, &mut is_used)).sum()
}

/// The ways to spell `letters`, which is not empty, from `cell` on.
fn trails(tray: &Grid<char>, cell: Cell, letters: &[char], is_used: &mut Grid<bool>) -> usize {
    if is_used[cell] || (tray[cell] != letters[0] && tray[cell] != '?') {
        return 0;
    }
    if letters.len() == 1 {
        return 1;
    }
    is_used[cell] = true;
    let count = tray.neighbours(cell).map(|next| trails(tray, next, &letters[1..], is_used)).sum();
    is_used[cell] = false;
    count
}

fn main() {
    letter_blocks::run(solve);
}
