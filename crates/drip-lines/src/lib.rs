//! Drip Lines: in how many ways can a grid of pots be filled with herbs?

use kit::{Grid, Input, Parsed};

/// The number of plans, and the first of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plans {
    pub count: usize,
    /// The herb in every pot, in the plan that comes first.
    pub first: Grid<usize>,
}

/// `solve` gets the herb in each pot, with 0 for an empty one, and the drip line of each pot.
/// It returns the number of plans and the first of them, or `None` if there is no plan.
pub fn run(solve: fn(Grid<usize>, &Grid<usize>) -> Option<Plans>) {
    kit::with_large_stack(|| {
        let (herbs, lines) = kit::read(parse);
        let Some(Plans { count, first }) = solve(herbs, &lines) else {
            return kit::print_lines(["none"]);
        };
        kit::print_lines([count]);
        let line = |row| kit::spaced((0..first.columns()).map(|column| first[(row, column)]));
        kit::print_lines((0..first.rows()).map(line));
    });
}

fn parse(input: &mut Input) -> Parsed<(Grid<usize>, Grid<usize>)> {
    let side = input.number("the side of the bench", 1..=6)?;
    let mut herbs = Vec::new();
    for pot in 0..side * side {
        let is_planted = pot < side || pot % side == 0;
        herbs.push(input.number("a pot's herb", usize::from(is_planted)..=side)?);
    }
    let lines = input.numbers(side * side, "a pot's drip line", 0..=side * side - 1)?;
    Ok((Grid::new(side, side, herbs), Grid::new(side, side, lines)))
}
