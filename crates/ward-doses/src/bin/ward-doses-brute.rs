//! Try every order of the doses, and give each as early as its order allows.
//!
//! Exponential time; O(n + d) memory for d doses in all.

use ward_doses::Patient;

/// Each of `left` holds a patient's doses to come, and the time from which they are ready.
fn earliest_finish(left: &mut [Patient], rest: u64, now: u64) -> u64 {
    let mut best: Option<u64> = None;
    for index in 0..left.len() {
        let before = left[index];
        if before.doses > 0 {
            let end = now.max(before.arrival) + 1;
            left[index] = Patient { arrival: end + rest, doses: before.doses - 1 };
            let finish = earliest_finish(left, rest, end);
            best = Some(best.map_or(finish, |best| best.min(finish)));
            left[index] = before;
        }
    }
    best.unwrap_or(now)
}

fn solve(patients: &[Patient], rest: u64) -> u64 {
    earliest_finish(&mut patients.to_vec(), rest, 0)
}

fn main() {
    ward_doses::run(solve);
}
