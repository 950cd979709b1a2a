//! From every start, add up entry after entry to the end of the roll.
//!
//! O(n²) time; O(1) extra memory.

fn solve(amounts: &[i64], gap: i64) -> u64 {
    let mut runs = 0;
    for start in 0..amounts.len() {
        let mut sum = 0;
        for amount in &amounts[start..] {
            sum += amount;
            if sum == gap {
                runs += 1;
            }
        }
    }
    runs
}

fn main() {
    till_roll::run(solve);
}
