//! Remove the leaves layer by layer, as in a topological sort. Each layer shortens every remaining
//! node's longest route by one, so the best nodes stay the same. The last one or two are the centre.
//!
//! O(n) time; O(n) memory.

use post_office::Road;

fn solve(villages: usize, roads: &[Road]) -> Vec<usize> {
    let mut neighbours = vec![Vec::new(); villages];
    for &Road { a, b } in roads {
        neighbours[a].push(b);
        neighbours[b].push(a);
    }
    let mut degree: Vec<usize> = neighbours.iter().map(Vec::len).collect();
    // A village alone has degree 0.
    let mut leaves: Vec<usize> = (0..villages).filter(|&node| degree[node] <= 1).collect();

    let mut remaining = villages;
    while remaining > 2 {
        remaining -= leaves.len();
        let mut next_leaves = Vec::new();
        for leaf in leaves {
            for &next in &neighbours[leaf] {
                degree[next] -= 1;
                if degree[next] == 1 {
                    next_leaves.push(next);
                }
            }
        }
        leaves = next_leaves;
    }
    leaves.sort_unstable();
    leaves
}

fn main() {
    post_office::run(solve);
}
