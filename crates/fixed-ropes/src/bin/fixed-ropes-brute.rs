//! A stretch starts at a low mark with no rope just below it, and ends at a high mark with no
//! rope just above it. Test every mark against every rope, and pair the starts with the ends.
//!
//! O(n²) time, O(n) memory.

use std::collections::BTreeSet;

use fixed_ropes::Span;

fn solve(ropes: Vec<Span>) -> Vec<Span> {
    let bare_below = |&mark: &u32| !ropes.iter().any(|rope| rope.low < mark && mark <= rope.high);
    let bare_above = |&mark: &u32| !ropes.iter().any(|rope| rope.low <= mark && mark < rope.high);
    let lows: BTreeSet<u32> = ropes.iter().map(|rope| rope.low).filter(bare_below).collect();
    let highs: BTreeSet<u32> = ropes.iter().map(|rope| rope.high).filter(bare_above).collect();
    lows.into_iter().zip(highs).map(|(low, high)| Span { low, high }).collect()
}

fn main() {
    fixed_ropes::run(solve);
}
