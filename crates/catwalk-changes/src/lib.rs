//! Catwalk Changes: in how little changing time can a model show every outfit?

use kit::{Grid, Input, Parsed};

/// Outfit `earlier` must be shown at some time before outfit `later`. Outfits count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wish {
    pub earlier: usize,
    pub later: usize,
}

/// `solve` gets the square table of changing times, in which a row is the outfit taken off and a
/// column the outfit put on, and the wishes.
/// It returns the least total changing time, or `None` if no order makes every wish true.
pub fn run(solve: fn(&Grid<u64>, &[Wish]) -> Option<u64>) {
    kit::with_large_stack(|| {
        let (times, wishes) = kit::read(parse);
        match solve(&times, &wishes) {
            Some(total) => println!("{total}"),
            None => println!("none"),
        }
    });
}

fn parse(input: &mut Input) -> Parsed<(Grid<u64>, Vec<Wish>)> {
    let outfits = input.number("the number of outfits", 1..=14)?;
    let count = input.number("the number of wishes", 0..=28)?;
    let mut times = Vec::new();
    for off in 0..outfits {
        for on in 0..outfits {
            let longest = if off == on { 0 } else { 1_000_000_000 };
            times.push(input.number("a changing time", 0..=longest)?);
        }
    }
    let mut wishes = Vec::new();
    for _ in 0..count {
        let earlier = input.number("the earlier outfit", 0..=outfits - 1)?;
        let later = input.number("the later outfit", 0..=outfits - 1)?;
        input.require(earlier != later, "two different outfits")?;
        wishes.push(Wish { earlier, later });
    }
    Ok((Grid::new(outfits, outfits, times), wishes))
}
