//! Seed Packet: which kind of seed fills more than half of the packet?

use kit::{Input, Parsed};

/// `solve` gets the kind of each seed.
/// It returns the kind that more than half of the seeds have. There always is one.
pub fn run(solve: fn(&[u32]) -> u32) {
    let seeds = kit::read(parse);
    println!("{}", solve(&seeds));
}

fn parse(input: &mut Input) -> Parsed<Vec<u32>> {
    let count = input.number("the number of seeds", 1..=200_000)?;
    let seeds = input.numbers(count, "a seed's kind", 0..=1_000_000_000)?;
    let mut sorted = seeds.clone();
    sorted.sort_unstable();
    let has_main_kind = sorted.chunk_by(|a, b| a == b).any(|same| same.len() > count / 2);
    input.require(has_main_kind, "one kind that more than half of the seeds have")?;
    Ok(seeds)
}
