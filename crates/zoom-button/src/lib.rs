//! Zoom Button: what is a picture's scale after many presses of one button?

use kit::{Input, Parsed};

/// 10⁹, and a little more for rounding.
const GREATEST_SCALE: f64 = 1e9 + 0.5;

/// `solve` gets the factor of one press, and the number of presses, which may be negative.
/// It returns the scale at the end: `factor` to the power of `presses`.
pub fn run(solve: fn(f64, i32) -> f64) {
    let (factor, presses) = kit::read(parse);
    println!("{:.9}", solve(factor, presses));
}

fn parse(input: &mut Input) -> Parsed<(f64, i32)> {
    let factor: f64 = input.number("the factor", -100.0..=100.0)?;
    let is_short = (factor * 1e9).round() / 1e9 == factor;
    input.require(is_short, "a factor with at most 9 digits after the point")?;
    let least = if factor == 0.0 { 0 } else { i32::MIN };
    let presses = input.number("the number of presses", least..=i32::MAX)?;
    let fits = factor.abs().powf(f64::from(presses)) <= GREATEST_SCALE;
    input.require(fits, "a number of presses that gives a scale from -10^9 to 10^9")?;
    Ok((factor, presses))
}
