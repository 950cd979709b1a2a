//! For each number in each forecast, try every number of rows up to its square root.
//!
//! O(qm√m) time for numbers up to m; O(1) memory besides the answer.

use tent_rows::Forecast;

fn is_awkward(tents: usize) -> bool {
    tents >= 2 && (2..=tents.isqrt()).all(|rows| !tents.is_multiple_of(rows))
}

fn solve(forecasts: &[Forecast]) -> Vec<u32> {
    let count = |range: &Forecast| (range.least..=range.most).filter(|&n| is_awkward(n)).count();
    forecasts.iter().map(|forecast| count(forecast) as u32).collect()
}

fn main() {
    tent_rows::run(solve);
}
