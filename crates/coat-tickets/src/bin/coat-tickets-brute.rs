//! For each ticket, count the tickets that have its number.
//!
//! O(n²) time; O(1) extra memory.

fn solve(tickets: &[usize]) -> usize {
    let copies = |number: usize| tickets.iter().filter(|&&other| other == number).count();
    tickets.iter().copied().find(|&number| copies(number) > 1).expect("some number is repeated")
}

fn main() {
    coat_tickets::run(solve);
}
