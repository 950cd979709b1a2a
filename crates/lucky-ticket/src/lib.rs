//! Lucky Ticket: does a ticket's number lead to 1?

/// `solve` gets the number on the ticket, which is at least 1.
/// It returns whether the ticket is lucky.
pub fn run(solve: fn(u32) -> bool) {
    let ticket = kit::read(|input| input.number("the ticket's number", 1..=2_147_483_647));
    println!("{}", if solve(ticket) { "yes" } else { "no" });
}
