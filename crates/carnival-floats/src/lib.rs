//! Carnival Floats: a parade after some trucks near its back have left.

use kit::{Input, ListNode, Parsed};

type Parade = Option<Box<ListNode>>;

/// `solve` gets the front truck, whose `val` is its number. The last `rear` trucks stay, and the
/// `leaving` trucks just in front of them leave. There are at least `leaving + rear` trucks.
/// It returns the front truck of those that stay, if any do. Change the links, and not the numbers.
pub fn run(solve: fn(Parade, usize, usize) -> Parade) {
    kit::with_large_stack(|| {
        let (numbers, leaving, rear) = kit::read(parse);
        let numbers = kit::from_list(solve(kit::to_list(&numbers), leaving, rear));
        match numbers.is_empty() {
            true => println!("empty"),
            false => println!("{}", kit::spaced(numbers)),
        }
    });
}

fn parse(input: &mut Input) -> Parsed<(Vec<i32>, usize, usize)> {
    let count = input.number("the number of floats", 1..=100_000)?;
    let leaving = input.number("the number that leave", 1..=count)?;
    let rear = input.number("the number behind them", 0..=count - leaving)?;
    Ok((input.numbers(count, "a float's number", 0..=9999)?, leaving, rear))
}
