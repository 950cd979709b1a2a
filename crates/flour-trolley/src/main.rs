//! Binary search on the answer. A given capacity is easy to try: load each trip as far as it goes.
//! A larger trolley never needs more trips, so search for the first capacity that is enough.
//!
//! O(n log W) time, where W is the total weight; O(1) extra memory.

fn solve(sacks: &[u64], most_trips: usize) -> u64 {
    // Nothing below `low` is enough, and `high` always is.
    let mut low = *sacks.iter().max().expect("there is a sack");
    let mut high: u64 = sacks.iter().sum();

    while low < high {
        let middle = low + (high - low) / 2;
        if trips_needed(sacks, middle) <= most_trips {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    low
}

/// The fewest trips with this `capacity`, which must bear the heaviest sack.
fn trips_needed(sacks: &[u64], capacity: u64) -> usize {
    let mut trips = 1;
    let mut load = 0;
    for &sack in sacks {
        if load + sack > capacity {
            trips += 1;
            load = 0;
        }
        load += sack;
    }
    trips
}

fn main() {
    flour_trolley::run(solve);
}
