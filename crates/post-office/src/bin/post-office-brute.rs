//! Measure the height of the tree from every village, with a depth-first search.
//!
//! O(n²) time; O(n) memory.

use post_office::Road;

fn height(neighbours: &[Vec<usize>], node: usize, parent: usize) -> usize {
    let children = neighbours[node].iter().filter(|&&next| next != parent);
    children.map(|&child| 1 + height(neighbours, child, node)).max().unwrap_or(0)
}

fn solve(villages: usize, roads: &[Road]) -> Vec<usize> {
    let mut neighbours = vec![Vec::new(); villages];
    for &Road { a, b } in roads {
        neighbours[a].push(b);
        neighbours[b].push(a);
    }
    let heights: Vec<usize> = (0..villages).map(|root| height(&neighbours, root, root)).collect();
    let least = heights.iter().min();
    (0..villages).filter(|&root| Some(&heights[root]) == least).collect()
}

fn main() {
    post_office::run(solve);
}
