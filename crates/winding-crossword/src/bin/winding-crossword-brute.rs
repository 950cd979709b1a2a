//! Trace each word on its own, from every square.
//!
//! O(w·(r·c + T)·L) time for w words of L letters, and T trails that spell a prefix.

use kit::{Cell, Grid};

fn solve(grid: &Grid<char>, words: &[String]) -> Vec<usize> {
    let count = |word: &String| {
        grid.cells().map(|cell| trails(grid, cell, word.as_bytes(), &mut Vec::new())).sum()
    };
    words.iter().map(count).collect()
}

fn trails(grid: &Grid<char>, cell: Cell, word: &[u8], trail: &mut Vec<Cell>) -> usize {
    if grid[cell] != char::from(word[trail.len()]) || trail.contains(&cell) {
        return 0;
    }
    if trail.len() + 1 == word.len() {
        return 1;
    }
    trail.push(cell);
    let found = grid.neighbours(cell).map(|next| trails(grid, next, word, trail)).sum();
    trail.pop();
    found
}

fn main() {
    winding_crossword::run(solve);
}
