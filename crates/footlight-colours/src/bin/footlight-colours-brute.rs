//! Add the footlights one at a time. There are only m remainders, so after m steps they are
//! going round in a cycle, and its whole turns can be left out.
//!
//! O(min(n, m)) time for each stage, O(1) memory.

use std::iter::successors;

fn solve(footlights: u64, colours: u64, divisor: u64) -> u64 {
    let add_one = |settings: u64| settings * (colours - 1) % divisor;
    let add = |settings: u64, count: u64| (0..count).fold(settings, |so_far, _| add_one(so_far));

    let more = footlights - 1;
    if more <= divisor {
        return add(colours % divisor, more);
    }
    let on_cycle = add(colours % divisor, divisor);
    let others = successors(Some(add_one(on_cycle)), |&settings| Some(add_one(settings)));
    let period = 1 + others.take_while(|&settings| settings != on_cycle).count() as u64;
    add(on_cycle, (more - divisor) % period)
}

fn main() {
    footlight_colours::run(solve);
}
