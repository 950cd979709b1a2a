//! Bead Threads: a necklace after the beads of another thread have been moved onto it.

use kit::{Input, ListNode, Parsed};

type Thread = Option<Box<ListNode>>;

/// `solve` gets the bead at the open end of the spare thread, and that of the necklace. A bead's
/// `val` is its colour, and either thread may be empty.
/// It returns the bead at the necklace's open end afterwards. Change the links, not the colours.
pub fn run(solve: fn(Thread, Thread) -> Thread) {
    kit::with_large_stack(|| {
        let (spare, necklace) = kit::read(parse);
        let colours = kit::from_list(solve(kit::to_list(&spare), kit::to_list(&necklace)));
        match colours.is_empty() {
            true => println!("empty"),
            false => println!("{}", kit::spaced(colours)),
        }
    });
}

fn parse(input: &mut Input) -> Parsed<(Vec<i32>, Vec<i32>)> {
    let spare = input.number("the number of beads on the spare thread", 0..=50_000)?;
    let necklace = input.number("the number of beads on the necklace", 0..=50_000)?;
    Ok((input.numbers(spare, "a colour", 0..=999)?, input.numbers(necklace, "a colour", 0..=999)?))
}
