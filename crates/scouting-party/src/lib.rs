//! Scouting Party: which groups can an expedition send ahead?

use kit::{Input, Parsed};

/// `solve` gets whether each member is a guide, and the most members that a party may have.
/// It returns every party with a guide, each as rising member numbers from 0, in dictionary order.
pub fn run(solve: fn(&[bool], usize) -> Vec<Vec<usize>>) {
    kit::with_large_stack(|| {
        let (is_guide, most) = kit::read(parse);
        let parties = solve(&is_guide, most);
        kit::print_lines([parties.len()]);
        kit::print_lines(parties.into_iter().map(kit::spaced));
    });
}

fn parse(input: &mut Input) -> Parsed<(Vec<bool>, usize)> {
    let members = input.number("the number of members", 1..=14)?;
    let most = input.number("the most in a party", 1..=members)?;
    let marks = input.numbers(members, "a guide's mark", 0..=1)?;
    Ok((marks.into_iter().map(|mark: u8| mark == 1).collect(), most))
}
