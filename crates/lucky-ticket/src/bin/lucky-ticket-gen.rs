//! Lucky and unlucky tickets in equal parts, some of which take many steps to tell.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// Of many tickets with this answer, the one with the most steps.
    Slowest(bool),
    /// Any ticket with this answer.
    Any(bool),
    /// The same, with up to five digits even in the smallest inputs.
    Wide(bool),
}

/// Whether the ticket is lucky, and how many different numbers it goes through.
fn follow(mut number: u32) -> (bool, usize) {
    let mut seen = Vec::new();
    while !seen.contains(&number) {
        seen.push(number);
        number = number.to_string().bytes().map(|digit| u32::from(digit - b'0').pow(2)).sum();
    }
    (number == 1, seen.len())
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape =
        gen.shape(&[Slowest(false), Slowest(true), Any(false), Any(true), Wide(false), Wide(true)]);
    let top = gen.scale(1, 999, 2_147_483_647);
    let (Slowest(is_lucky) | Any(is_lucky) | Wide(is_lucky)) = shape;
    let tickets = gen.ints(200, 1..=if let Wide(_) = shape { top.max(99_999) } else { top });
    let mut fitting = tickets.into_iter().filter(|&ticket| follow(ticket).0 == is_lucky);
    let ticket = match shape {
        Slowest(_) => fitting.max_by_key(|&ticket| follow(ticket).1),
        Any(_) | Wide(_) => fitting.next(),
    };
    gen.line([ticket.unwrap_or(1)]);
}

fn main() {
    testgen::run(generate);
}
