//! Light the islands one at a time, always the one that is cheapest to light now: by a turbine of
//! its own, or by a cable from an island that is lit (Prim's algorithm, with no heap).
//!
//! O(n · (n + m)) time, O(n) memory.

use island_power::Cable;

fn solve(turbines: &[u64], cables: &[Cable]) -> u64 {
    let mut lit = vec![false; turbines.len()];
    let mut total = 0;
    loop {
        let dark = (0..turbines.len()).filter(|&island| !lit[island]);
        let by_turbine = dark.map(|island| (turbines[island], island));
        let by_cable = cables.iter().filter_map(|&Cable { a, b, price }| match (lit[a], lit[b]) {
            (true, false) => Some((price, b)),
            (false, true) => Some((price, a)),
            _ => None,
        });
        let Some((price, island)) = by_turbine.chain(by_cable).min() else { return total };
        lit[island] = true;
        total += price;
    }
}

fn main() {
    island_power::run(solve);
}
