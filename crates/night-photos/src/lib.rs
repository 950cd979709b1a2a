//! Night Photos: can some photos be combined into exactly the wanted colour?

use kit::{Input, Parsed};

/// `solve` gets the colours of the photos and the wanted colour, each as red, green and blue.
/// It returns whether one or more of the photos combine into exactly `target`.
pub fn run(solve: fn(&[[u32; 3]], [u32; 3]) -> bool) {
    let (photos, target) = kit::read(parse);
    println!("{}", if solve(&photos, target) { "yes" } else { "no" });
}

fn parse(input: &mut Input) -> Parsed<(Vec<[u32; 3]>, [u32; 3])> {
    let count = input.number("the number of photos", 1..=50_000)?;
    let photos = (0..count).map(|_| parse_colour(input)).collect::<Parsed<_>>()?;
    Ok((photos, parse_colour(input)?))
}

fn parse_colour(input: &mut Input) -> Parsed<[u32; 3]> {
    let mut value = |what| input.number(what, 1..=1_000);
    Ok([value("a red value")?, value("a green value")?, value("a blue value")?])
}
