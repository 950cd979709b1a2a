//! Museum Frieze: how many stretches of a frieze can be made symmetrical with a few new tiles?

use kit::{Input, Parsed};

/// `solve` gets the tiles, as the letters a to z, and the most tiles that may be replaced in one
/// stretch. It returns the number of stretches that can be made symmetrical.
pub fn run(solve: fn(&str, usize) -> u32) {
    let (tiles, spares) = kit::read(parse);
    println!("{}", solve(&tiles, spares));
}

fn parse(input: &mut Input) -> Parsed<(String, usize)> {
    let count = input.number("the number of tiles", 1..=3_000)?;
    let spares = input.number("the most tiles to replace", 0..=1_500)?;
    let tiles = input.word("the tiles", count..=count, "abcdefghijklmnopqrstuvwxyz")?;
    Ok((tiles, spares))
}
