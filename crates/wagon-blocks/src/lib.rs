//! Wagon Blocks: a train after each full block of its wagons has been reversed.

use kit::{Input, ListNode, Parsed};

type Train = Option<Box<ListNode>>;

/// `solve` gets the front wagon, whose `val` is its load, and the size of a block.
/// It returns the front wagon once the full blocks are reversed. Change links, not loads.
pub fn run(solve: fn(Train, usize) -> Train) {
    kit::with_large_stack(|| {
        let (loads, block) = kit::read(parse);
        let train = solve(kit::to_list(&loads), block);
        println!("{}", kit::spaced(kit::from_list(train)));
    });
}

fn parse(input: &mut Input) -> Parsed<(Vec<i32>, usize)> {
    let count = input.number("the number of wagons", 1..=200_000)?;
    let block = input.number("the size of a block", 1..=200_000)?;
    Ok((input.numbers(count, "a load", 1..=1_000_000_000)?, block))
}
