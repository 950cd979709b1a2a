//! Makes the swaps, and accepts any that are few enough and leave the classes in order.

use kit::{Input, Parsed};

const CLASSES: [&str; 3] = ["light", "standard", "heavy"];

fn judge(problem: (Vec<u32>, u32, u32), _answer: &str, output: &mut Input) -> Parsed<()> {
    let (weights, least, most) = problem;
    let class = |&weight: &u32| usize::from(weight >= least) + usize::from(weight > most);
    let mut row: Vec<usize> = weights.iter().map(class).collect();
    for _ in 0..output.number("the number of swaps", 0..=row.len())? {
        let one = output.number("a place", 0..=row.len() - 1)?;
        let other = output.number("a place", 0..=row.len() - 1)?;
        row.swap(one, other);
    }
    let Some(place) = row.windows(2).position(|pair| pair[0] > pair[1]) else { return Ok(()) };
    let (left, right) = (CLASSES[row[place]], CLASSES[row[place + 1]]);
    Err(output.error(format!(
        "swaps that do not end with a {left} parcel in place {place}, before a {right} one"
    )))
}

fn main() {
    kit::check(parcel_arm::parse, judge);
}
