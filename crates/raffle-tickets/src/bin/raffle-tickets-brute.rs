//! Search all the earlier tickets for each ticket's number.
//!
//! O(n²) time; O(1) extra memory.

fn solve(tickets: &[u64]) -> bool {
    tickets.iter().enumerate().any(|(index, number)| tickets[..index].contains(number))
}

fn main() {
    raffle_tickets::run(solve);
}
