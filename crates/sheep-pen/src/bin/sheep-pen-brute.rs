//! Count in binary through every set of posts, and check each rail.
//!
//! O(2ⁿ × n) time, O(n) memory.

fn solve(costs: &[u64]) -> u64 {
    let posts = costs.len();
    let mut is_new = vec![false; posts];
    let mut least = u64::MAX;
    while let Some(old) = is_new.iter().position(|&is_new| !is_new) {
        is_new[..old].fill(false);
        is_new[old] = true;
        if (0..posts).all(|post| is_new[post] || is_new[(post + 1) % posts]) {
            let total = (0..posts).filter(|&post| is_new[post]).map(|post| costs[post]).sum();
            least = least.min(total);
        }
    }
    least
}

fn main() {
    sheep_pen::run(solve);
}
