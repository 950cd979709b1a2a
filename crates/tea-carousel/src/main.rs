//! Binary search in a rotated sorted array. The list is two increasing runs, and every code in the
//! second is below the first tin's. So one binary search finds where they meet, and another
//! searches the run that could hold the code.
//!
//! O(log n) time for each request; O(1) extra memory.

use std::ops::Range;

fn solve(tins: &[u32], wanted: u32) -> Option<usize> {
    // On a carousel that was never turned, this is the end, and the second run is empty.
    let seam = first_where(0..tins.len(), |place| tins[place] < tins[0]);
    let run = if wanted >= tins[0] { 0..seam } else { seam..tins.len() };

    let place = first_where(run, |place| tins[place] >= wanted);
    (tins.get(place) == Some(&wanted)).then_some(place)
}

/// The first of `places` that passes `test`, or their end. All that pass must follow all that fail.
/// On a slice, `partition_point` does this job.
fn first_where(places: Range<usize>, test: impl Fn(usize) -> bool) -> usize {
    let (mut low, mut high) = (places.start, places.end);
    while low < high {
        let middle = low + (high - low) / 2;
        if test(middle) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    low
}

fn main() {
    tea_carousel::run(solve);
}
