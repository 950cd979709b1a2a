//! The distance is the sum of the gaps that the boat crosses, so by linearity of expectation each
//! gap adds its length times the chance that it is crossed. It is crossed when a buoy breaks on
//! each side of it, and the two sides are independent.
//!
//! O(n log n) time, O(n) memory.

use buoy_repairs::Buoy;

fn solve(mut buoys: Vec<Buoy>) -> f64 {
    buoys.sort_unstable_by_key(|buoy| buoy.place);

    // `east_holds[i]` is the chance that no buoy from i on breaks.
    let mut east_holds = vec![1.0; buoys.len() + 1];
    for (index, buoy) in buoys.iter().enumerate().rev() {
        east_holds[index] = east_holds[index + 1] * (1.0 - buoy.breaks);
    }

    let mut west_holds = 1.0;
    let mut expected = 0.0;
    for (index, pair) in buoys.windows(2).enumerate() {
        west_holds *= 1.0 - pair[0].breaks;
        let crossed = (1.0 - west_holds) * (1.0 - east_holds[index + 1]);
        expected += f64::from(pair[1].place - pair[0].place) * crossed;
    }
    expected
}

fn main() {
    buoy_repairs::run(solve);
}
