//! Road Works: which sections of a road are closed, once one more is added?

use kit::{Input, Parsed};

const ROAD_END: u32 = 1_000_000_000;

/// A part of the road, with both ends included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Section {
    pub start: u32,
    pub end: u32,
}

/// `solve` gets the closed sections, in order and with no point in common, and the added one.
/// It returns the new list of closed sections, in the same form.
pub fn run(solve: fn(&[Section], Section) -> Vec<Section>) {
    let (closed, added) = kit::read(parse);
    let sections = solve(&closed, added);
    println!("{}", sections.len());
    kit::print_lines(sections.iter().map(|section| kit::spaced([section.start, section.end])));
}

fn parse(input: &mut Input) -> Parsed<(Vec<Section>, Section)> {
    let count = input.number("the number of closed sections", 0..=150_000)?;
    let mut closed: Vec<Section> = Vec::with_capacity(count);
    for _ in 0..count {
        let earliest = closed.last().map_or(0, |last| last.end + 1);
        closed.push(parse_section(input, earliest)?);
    }
    Ok((closed, parse_section(input, 0)?))
}

fn parse_section(input: &mut Input, earliest: u32) -> Parsed<Section> {
    let start = input.number("a start", 0..=ROAD_END)?;
    input.require(start >= earliest, "a start after the end of the section before")?;
    let end = input.number("an end", start..=ROAD_END)?;
    Ok(Section { start, end })
}
