//! Rehearsal Rooms: how few rooms can hold all of a festival's rehearsals?

use kit::{Input, Parsed};

const LAST_MINUTE: u32 = 1_000_000_000;

/// A rehearsal's times, in minutes. It starts before it ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rehearsal {
    pub start: u32,
    pub end: u32,
}

/// `solve` gets the rehearsals, in no particular order, and the minutes that clearing takes.
/// It returns the fewest rooms that are enough for them all.
pub fn run(solve: fn(&[Rehearsal], u32) -> usize) {
    let (rehearsals, clearing) = kit::read(parse);
    println!("{}", solve(&rehearsals, clearing));
}

fn parse(input: &mut Input) -> Parsed<(Vec<Rehearsal>, u32)> {
    let count = input.number("the number of rehearsals", 1..=200_000)?;
    let clearing = input.number("the minutes of clearing", 0..=1_000_000_000)?;
    let rehearsals = (0..count).map(|_| parse_rehearsal(input)).collect::<Parsed<_>>()?;
    Ok((rehearsals, clearing))
}

fn parse_rehearsal(input: &mut Input) -> Parsed<Rehearsal> {
    let start = input.number("a start", 0..=LAST_MINUTE - 1)?;
    let end = input.number("an end", start + 1..=LAST_MINUTE)?;
    Ok(Rehearsal { start, end })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn refuses_bad_input() {
        for (text, message) in [
            ("1 0\n5 5", "line 2: expected an end (6 to 1000000000), found `5`"),
            ("1 0\n5 4", "line 2: expected an end (6 to 1000000000), found `4`"),
        ] {
            assert_eq!(Input::parse_all(text.as_bytes(), parse).unwrap_err().to_string(), message);
        }
    }
}
