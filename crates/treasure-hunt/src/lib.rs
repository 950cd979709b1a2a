//! Treasure Hunt: do the clues go on without end?

use std::cell::RefCell;
use std::rc::Rc;

use kit::{CycleNode, Input, Parsed};

type Clue = Option<Rc<RefCell<CycleNode>>>;

/// `solve` gets the first clue, or `None` if there are no clues.
/// It returns whether the hunt never ends.
pub fn run(solve: fn(Clue) -> bool) {
    kit::with_large_stack(|| {
        let (values, pos) = kit::read(parse);
        let never_ends = solve(kit::to_cycle_list(&values, pos));
        println!("{}", if never_ends { "yes" } else { "no" });
    });
}

fn parse(input: &mut Input) -> Parsed<(Vec<i32>, Option<usize>)> {
    let count: usize = input.number("the number of clues", 0..=200_000)?;
    let pos = input.number("the index that the last clue leads to", -1..=count as i32 - 1)?;
    Ok((input.numbers(count, "a number of points", 0..=999)?, usize::try_from(pos).ok()))
}
