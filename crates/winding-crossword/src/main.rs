//! Backtracking, guided by a trie. Step through the grid and the trie of all the words together,
//! and turn back where no word goes on. The arrivals at a word's last node are its trails.
//!
//! O(S + r·c + T) time for S letters in the words and T trails that spell a prefix; O(S) nodes.

use std::collections::HashMap;

use kit::{Cell, Grid};

#[derive(Default)]
struct Node {
    children: HashMap<char, usize>,
    /// The trails that spell this node's prefix.
    trails: usize,
}

fn solve(grid: &Grid<char>, words: &[String]) -> Vec<usize> {
    let mut trie = vec![Node::default()];
    let last_nodes: Vec<usize> = words.iter().map(|word| insert(&mut trie, word)).collect();
    let mut grid = grid.clone();
    for cell in grid.cells() {
        follow(&mut grid, cell, &mut trie, 0);
    }
    last_nodes.into_iter().map(|node| trie[node].trails).collect()
}

/// Adds `word`, and returns its last node.
fn insert(trie: &mut Vec<Node>, word: &str) -> usize {
    let mut node = 0;
    for letter in word.chars() {
        let unused = trie.len();
        node = *trie[node].children.entry(letter).or_insert(unused);
        if node == unused {
            trie.push(Node::default());
        }
    }
    node
}

/// Extends a trail that has reached `parent` in the trie, by `cell` and onwards.
fn follow(grid: &mut Grid<char>, cell: Cell, trie: &mut [Node], parent: usize) {
    let letter = grid[cell];
    let Some(&node) = trie[parent].children.get(&letter) else { return };
    trie[node].trails += 1;
    // No word has a `#`, so the trail cannot come back here.
    grid[cell] = '#';
    for next in grid.neighbours(cell) {
        follow(grid, next, trie, node);
    }
    grid[cell] = letter;
}

fn main() {
    winding_crossword::run(solve);
}
