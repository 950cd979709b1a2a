//! Do as a machine would. Start from a row of zeros, and turn in each digit on its own. A wheel
//! that goes right round nudges the next.
//!
//! O(n + m) time, as each nudge lowers the sum of all the digits; O(n + m) memory.

use kit::ListNode;

type Counter = Option<Box<ListNode>>;

fn solve(first: Counter, second: Counter, teeth: i32) -> Counter {
    let counters = [first, second].map(kit::from_list);
    let mut wheels = vec![0; counters[0].len() + counters[1].len()];
    for digits in counters {
        for (mut place, digit) in digits.into_iter().enumerate() {
            wheels[place] += digit;
            while wheels[place] >= teeth {
                wheels[place] -= teeth;
                place += 1;
                wheels[place] += 1;
            }
        }
    }
    let highest = wheels.iter().rposition(|&digit| digit != 0).unwrap_or(0);
    kit::to_list(&wheels[..=highest])
}

fn main() {
    counting_wheels::run(solve);
}
