//! Dynamic programming on two prefixes, counting subsequences. The latest tree is left alone,
//! or gives the latest branch. Then the earlier branches come from the trees before its gap.
//!
//! O(n × m) time and memory.

const MODULUS: u32 = 1_000_000_007;

fn solve(row: &[u8], wanted: &[u8], gap: usize) -> u32 {
    // `ways[i][j]` counts the ways to take `wanted[..j]` from `row[..i]`.
    let mut ways = vec![vec![0; wanted.len() + 1]; row.len() + 1];
    for counts in &mut ways {
        counts[0] = 1;
    }
    for (i, tree) in row.iter().enumerate() {
        for (j, variety) in wanted.iter().enumerate() {
            let uncut = ways[i][j + 1];
            let cut = if tree == variety { ways[i.saturating_sub(gap)][j] } else { 0 };
            ways[i + 1][j + 1] = (uncut + cut) % MODULUS;
        }
    }
    ways[row.len()][wanted.len()]
}

fn main() {
    graft_wood::run(solve);
}
