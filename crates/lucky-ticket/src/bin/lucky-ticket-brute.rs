//! Take 1,000 steps. After one step the number is at most 810, so by then it has reached every
//! value that it ever will, and 1 stays 1.
//!
//! O(log n) time, with a large constant; O(log n) memory.

fn solve(ticket: u32) -> bool {
    let mut number = ticket;
    for _ in 0..1_000 {
        number = number.to_string().bytes().map(|digit| u32::from(digit - b'0').pow(2)).sum();
    }
    number == 1
}

fn main() {
    lucky_ticket::run(solve);
}
