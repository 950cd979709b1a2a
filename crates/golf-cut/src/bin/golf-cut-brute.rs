//! For each plan, merge the two lists one player at a time until the places are filled.
//!
//! O(n + m) time for each plan; O(1) memory beyond the answer.

use golf_cut::Plan;

fn solve(morning: &[i32], afternoon: &[i32], plans: &[Plan]) -> Vec<i32> {
    let cut_score = |plan: &Plan| {
        let (mut early, mut late, mut score) = (0, 0, 0);
        for _ in 0..plan.places {
            let next_early = morning.get(early).copied().unwrap_or(i32::MAX);
            let next_late = afternoon.get(late).map_or(i32::MAX, |score| score + plan.shift);
            score = next_early.min(next_late);
            if next_early == score {
                early += 1;
            } else {
                late += 1;
            }
        }
        score
    };
    plans.iter().map(cut_score).collect()
}

fn main() {
    golf_cut::run(solve);
}
