//! For each day as the last of firing, try every earlier day as the firing before it.
//!
//! O(n²) time, O(n) memory.

fn solve(earnings: &[u64], rest: usize) -> u64 {
    let mut ending_on = earnings.to_vec();
    for day in 0..earnings.len() {
        for earlier in 0..day {
            if day - earlier > rest {
                ending_on[day] = ending_on[day].max(ending_on[earlier] + earnings[day]);
            }
        }
    }
    ending_on.into_iter().max().unwrap_or(0)
}

fn main() {
    quiet_forge::run(solve);
}
