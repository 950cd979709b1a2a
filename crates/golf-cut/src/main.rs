//! Binary search on a partition of two sorted arrays. Those who go to the next round are a prefix
//! of each list, so one number settles both: how many come from the morning. It is too few exactly
//! when the first morning player left out beats the last afternoon player let in.
//!
//! O(log min(n, m)) time for each plan; O(1) memory beyond the answer.

use golf_cut::Plan;

fn solve(morning: &[i32], afternoon: &[i32], plans: &[Plan]) -> Vec<i32> {
    plans.iter().map(|&plan| cut_score(morning, afternoon, plan)).collect()
}

fn cut_score(morning: &[i32], afternoon: &[i32], Plan { places, shift }: Plan) -> i32 {
    // The morning's share lies from `low` to `high`. Neither list can give more than it has.
    let mut low = places.saturating_sub(afternoon.len());
    let mut high = places.min(morning.len());
    while low < high {
        let share = (low + high) / 2;
        if morning[share] < afternoon[places - share - 1] + shift {
            low = share + 1;
        } else {
            high = share;
        }
    }
    let last_morning = morning[..low].last().copied();
    let last_afternoon = afternoon[..places - low].last().map(|score| score + shift);
    // `None` is less than any score.
    last_morning.max(last_afternoon).expect("somebody goes through")
}

fn main() {
    golf_cut::run(solve);
}
