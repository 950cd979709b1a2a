//! Lantern Walk: in what order does a line of children set off, from its middle outwards?

use kit::{Input, ListNode, Parsed};

type Line = Option<Box<ListNode>>;

/// `solve` gets the child at the left end of the line, whose `val` is the number on the lantern.
/// It returns the head of a list of the children, in the order in which they leave. Change the
/// links, and not the numbers.
pub fn run(solve: fn(Line) -> Line) {
    kit::with_large_stack(|| {
        let lanterns = kit::read(parse);
        println!("{}", kit::spaced(kit::from_list(solve(kit::to_list(&lanterns)))));
    });
}

fn parse(input: &mut Input) -> Parsed<Vec<i32>> {
    let count = input.number("the number of children", 1..=100_000)?;
    input.numbers(count, "a lantern's number", 0..=9999)
}
