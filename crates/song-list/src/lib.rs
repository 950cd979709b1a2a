//! Song List: in which order are the songs after many presses of the back button?

use kit::{Input, Parsed};

/// `solve` gets the songs in order, and the number of presses. Each press moves the last song to
/// the front. It changes the list in place, to its order after all the presses.
pub fn run(solve: fn(&mut [u32], usize)) {
    let (mut songs, presses) = kit::read(parse);
    solve(&mut songs, presses);
    println!("{}", kit::spaced(songs));
}

fn parse(input: &mut Input) -> Parsed<(Vec<u32>, usize)> {
    let count = input.number("the number of songs", 1..=200_000)?;
    let presses = input.number("the number of presses", 0..=1_000_000_000)?;
    Ok((input.numbers(count, "a song", 0..=1_000_000)?, presses))
}
