//! Counting Wheels: what do two old counters show when they are added together?

use kit::{Input, ListNode, Parsed};

type Counter = Option<Box<ListNode>>;

/// `solve` gets the head of each counter (the wheel that counts ones), whose `val` is its digit,
/// and the number of digits on a wheel. Each counter has at least one wheel.
/// It returns the head of a counter that shows the sum. You may reuse the wheels.
pub fn run(solve: fn(Counter, Counter, i32) -> Counter) {
    kit::with_large_stack(|| {
        let (first, second, teeth) = kit::read(parse);
        let sum = solve(kit::to_list(&first), kit::to_list(&second), teeth);
        println!("{}", kit::spaced(kit::from_list(sum)));
    });
}

fn parse(input: &mut Input) -> Parsed<(Vec<i32>, Vec<i32>, i32)> {
    let first = input.number("the number of wheels on the first counter", 1..=50_000)?;
    let second = input.number("the number of wheels on the second counter", 1..=50_000)?;
    let teeth = input.number("the number of teeth", 2..=1_000_000)?;
    Ok((parse_counter(input, first, teeth)?, parse_counter(input, second, teeth)?, teeth))
}

fn parse_counter(input: &mut Input, wheels: usize, teeth: i32) -> Parsed<Vec<i32>> {
    let digits = input.numbers(wheels, "a digit", 0..=teeth - 1)?;
    input.require(wheels == 1 || digits[wheels - 1] != 0, "a last digit other than 0")?;
    Ok(digits)
}
