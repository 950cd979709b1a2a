//! Prize Wheel: in which section does the wheel stop?

use kit::{Input, Parsed};

/// A wheel with sections of different widths. Sections and steps count from 0.
pub trait Wheel {
    /// A wheel whose section i is `widths[i]` steps wide. Section 0 starts at step 0, and each
    /// other section starts right after the one before it.
    fn new(widths: Vec<u32>) -> Self;

    /// The index of the section that holds `step`, which is less than the sum of the widths.
    fn spin(&mut self, step: u64) -> usize;
}

/// One wheel is made, and then gets a call of `spin` for each step, in order.
pub fn run<T: Wheel>() {
    let (widths, steps) = kit::read(parse);
    let mut wheel = T::new(widths);
    let sections: Vec<usize> = steps.into_iter().map(|step| wheel.spin(step)).collect();
    kit::print_lines(sections);
}

fn parse(input: &mut Input) -> Parsed<(Vec<u32>, Vec<u64>)> {
    let sections = input.number("the number of sections", 1..=100_000)?;
    let spins = input.number("the number of spins", 1..=100_000)?;
    let widths: Vec<u32> = input.numbers(sections, "a width", 1..=1_000_000_000)?;
    let total: u64 = widths.iter().copied().map(u64::from).sum();
    Ok((widths, input.numbers(spins, "a step", 0..=total - 1)?))
}
