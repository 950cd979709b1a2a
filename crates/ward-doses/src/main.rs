//! Greedy scheduling with a cooldown. Of the patients who are ready, treat the one with the most
//! doses left, who has the most rests still to sit through. A max-heap holds those who are ready,
//! and a min-heap by time holds the others. When nobody is ready, the clock jumps.
//!
//! O(d log n) time for d doses in all; O(n) memory.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use ward_doses::Patient;

fn solve(patients: &[Patient], rest: u64) -> u64 {
    // Each entry is the time from which a patient is ready, and their doses left.
    let mut waiting: BinaryHeap<_> =
        patients.iter().map(|patient| Reverse((patient.arrival, patient.doses))).collect();
    let mut ready = BinaryHeap::new();
    let mut now = 0;
    loop {
        while let Some(&Reverse((from, doses))) = waiting.peek() {
            if from > now {
                break;
            }
            waiting.pop();
            ready.push(doses);
        }
        if let Some(doses) = ready.pop() {
            now += 1;
            if doses > 1 {
                waiting.push(Reverse((now + rest, doses - 1)));
            }
        } else if let Some(&Reverse((from, _))) = waiting.peek() {
            now = from;
        } else {
            return now;
        }
    }
}

fn main() {
    ward_doses::run(solve);
}
