//! For each rider, search all those ahead for the one who takes longest, since that is when this
//! rider arrives. Then sort the arrivals, and count the equal ones.
//!
//! O(n²) time, O(n) memory.

use std::cmp::Ordering;

use towpath_bunches::Rider;

fn by_time(a: &Rider, b: &Rider) -> Ordering {
    (a.distance * b.speed).cmp(&(b.distance * a.speed))
}

fn solve(riders: Vec<Rider>) -> Vec<usize> {
    let slowest_from = |rider: &Rider| {
        let ahead = riders.iter().filter(|other| other.distance <= rider.distance);
        ahead.copied().max_by(by_time)
    };
    let mut arrivals: Vec<Rider> = riders.iter().filter_map(slowest_from).collect();
    arrivals.sort_by(by_time);
    arrivals.chunk_by(|a, b| by_time(a, b).is_eq()).map(<[Rider]>::len).collect()
}

fn main() {
    towpath_bunches::run(solve);
}
