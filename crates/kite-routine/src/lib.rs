//! Kite Routine: which part of a kite's flight has the greatest score?

use kit::{Input, Parsed};

/// One or more figures that follow each other, with no gaps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Routine {
    /// The sum of their marks.
    pub score: i64,
    /// The number of figures.
    pub figures: usize,
}

/// `solve` gets the mark of each figure, in order.
/// It returns the greatest score of a routine, and the fewest figures that reach that score.
pub fn run(solve: fn(&[i64]) -> Routine) {
    let marks = kit::read(parse);
    let Routine { score, figures } = solve(&marks);
    println!("{score} {figures}");
}

fn parse(input: &mut Input) -> Parsed<Vec<i64>> {
    let count = input.number("the number of figures", 1..=200_000)?;
    input.numbers(count, "a mark", -100_000..=100_000)
}
