//! Ring Gauges: one chain of gauges made from two, with each size once.

use kit::{Input, ListNode, Parsed};

type Chain = Option<Box<ListNode>>;

/// `solve` gets the smallest gauge of each chain. A gauge's `val` is its size, and either chain may
/// be empty.
/// It returns the smallest gauge of the joined chain. Change the links, and not the sizes.
pub fn run(solve: fn(Chain, Chain) -> Chain) {
    kit::with_large_stack(|| {
        let (first, second) = kit::read(parse);
        let sizes = kit::from_list(solve(kit::to_list(&first), kit::to_list(&second)));
        match sizes.is_empty() {
            true => println!("empty"),
            false => println!("{}", kit::spaced(sizes)),
        }
    });
}

fn parse(input: &mut Input) -> Parsed<(Vec<i32>, Vec<i32>)> {
    let first = input.number("the length of the first chain", 0..=50_000)?;
    let second = input.number("the length of the second chain", 0..=50_000)?;
    Ok((parse_chain(input, first)?, parse_chain(input, second)?))
}

fn parse_chain(input: &mut Input, length: usize) -> Parsed<Vec<i32>> {
    let mut sizes = Vec::new();
    for _ in 0..length {
        let size = input.number("a size", 0..=1_000_000)?;
        input.require(sizes.last() < Some(&size), "a size larger than the one before")?;
        sizes.push(size);
    }
    Ok(sizes)
}
