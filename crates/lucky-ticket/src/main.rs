//! Cycle detection with fast and slow pointers. The numbers soon stay below 1,000, so they must
//! repeat. The pointers meet in that cycle, and 1 is a cycle on its own.
//!
//! O(log n) time; O(1) memory.

fn next(mut number: u32) -> u32 {
    let mut sum = 0;
    while number > 0 {
        let digit = number % 10;
        sum += digit * digit;
        number /= 10;
    }
    sum
}

fn solve(ticket: u32) -> bool {
    let (mut slow, mut fast) = (ticket, next(ticket));
    while slow != fast {
        slow = next(slow);
        fast = next(next(fast));
    }
    slow == 1
}

fn main() {
    lucky_ticket::run(solve);
}
