//! Binary search for a lower and an upper bound. The runners in a clip stand together in the sorted
//! list: they are those who finish before `last + 1`, less those who finish before `first`.
//!
//! O(q log n) time; O(1) memory beyond the answer.

use finish_clips::Clip;

fn solve(times: &[u32], clips: &[Clip]) -> Vec<usize> {
    let runners_in =
        |clip: &Clip| lower_bound(times, clip.last + 1) - lower_bound(times, clip.first);
    clips.iter().map(runners_in).collect()
}

/// How many of the times are less than `moment`. The library has this as `partition_point`.
fn lower_bound(times: &[u32], moment: u32) -> usize {
    // Every time before `low` is less than `moment`, and none from `high` on is.
    let (mut low, mut high) = (0, times.len());
    while low < high {
        let middle = (low + high) / 2;
        if times[middle] < moment {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    low
}

fn main() {
    finish_clips::run(solve);
}
