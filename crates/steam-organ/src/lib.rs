//! Steam Organ: how many songs should a steam organ play, at each price of coal?

use kit::{Input, Parsed};

const MOST_FOR_A_TUNE: i64 = 1_000_000;

/// `solve` gets `takings`, where `takings[k]` is what k songs earn and `takings[0]` is 0,
/// and the cost of one song in each town.
/// It returns, for each town, the fewest songs that make the greatest profit.
pub fn run(solve: fn(&[i64], &[i64]) -> Vec<usize>) {
    let (takings, costs) = kit::read(parse);
    kit::print_lines(solve(&takings, &costs));
}

fn parse(input: &mut Input) -> Parsed<(Vec<i64>, Vec<i64>)> {
    let tunes = input.number("the most tunes", 1..=100_000)?;
    let fairs = input.number("the number of fairs", 1..=100_000)?;
    let mut takings = vec![input.number("the takings before any tune", 0..=0)?];
    let mut most_added = MOST_FOR_A_TUNE;
    for played in 0..tunes {
        let before = takings[played];
        let total =
            input.number("the takings after one more tune", before..=before + most_added)?;
        most_added = total - before;
        takings.push(total);
    }
    Ok((takings, input.numbers(fairs, "the cost of a tune", 0..=MOST_FOR_A_TUNE)?))
}
