//! Plate Well: in which orders can plates go into a kitchen's well and out again?

use kit::{Input, Parsed};

/// `solve` gets the number of plates, the most that the well holds, and how many logs are wanted.
/// It returns the first logs in order, with `+` before `-`: that many, or all if there are fewer.
pub fn run(solve: fn(usize, usize, usize) -> Vec<String>) {
    kit::with_large_stack(|| {
        let (plates, capacity, wanted) = kit::read(parse);
        let logs = solve(plates, capacity, wanted);
        kit::print_lines([logs.len()]);
        kit::print_lines(logs);
    });
}

fn parse(input: &mut Input) -> Parsed<(usize, usize, usize)> {
    let plates = input.number("the number of plates", 1..=30)?;
    let capacity = input.number("what the well holds", 1..=30)?;
    let wanted = input.number("the number of logs wanted", 1..=5000)?;
    Ok((plates, capacity, wanted))
}
