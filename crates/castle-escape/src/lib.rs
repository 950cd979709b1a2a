//! Castle Escape: how few moves lead past the doors and the water to the way out?

use kit::{Input, Parsed};

/// `solve` gets the rows of the map, and the most moves that may end on water.
/// It returns the fewest moves from `S` to `X`, or `None` if there is no way out.
pub fn run(solve: fn(&[String], usize) -> Option<u32>) {
    kit::with_large_stack(|| {
        let (plan, swims) = kit::read(parse);
        match solve(&plan, swims) {
            Some(moves) => println!("{moves}"),
            None => println!("impossible"),
        }
    });
}

fn parse(input: &mut Input) -> Parsed<(Vec<String>, usize)> {
    let rows = input.number("the number of rows", 1..=40)?;
    let columns = input.number("the number of columns", 1..=40)?;
    let swims = input.number("the number of swims", 0..=5)?;
    let row = |_| input.word("a row", columns..=columns, ".#~SXabcdABCD");
    let plan: Vec<String> = (0..rows).map(row).collect::<Parsed<_>>()?;
    for symbol in ['S', 'X'] {
        let count = plan.concat().matches(symbol).count();
        input.require(count == 1, &format!("a plan with exactly one {symbol}"))?;
    }
    Ok((plan, swims))
}
