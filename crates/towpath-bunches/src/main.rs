//! A monotonic stack of arrival times. Take the riders from the front. One who alone would arrive
//! no later than the bunch ahead must catch it, and any other leads a new bunch. Times are
//! fractions, so compare them by cross-multiplying.
//!
//! O(n log n) time, O(n) memory.

use towpath_bunches::Rider;

struct Bunch {
    leader: Rider,
    size: usize,
}

fn catches(rider: Rider, leader: Rider) -> bool {
    rider.distance * leader.speed <= leader.distance * rider.speed
}

fn solve(mut riders: Vec<Rider>) -> Vec<usize> {
    riders.sort_unstable_by_key(|rider| rider.distance);
    let mut bunches: Vec<Bunch> = Vec::new();
    for rider in riders {
        match bunches.last_mut() {
            Some(ahead) if catches(rider, ahead.leader) => ahead.size += 1,
            _ => bunches.push(Bunch { leader: rider, size: 1 }),
        }
    }
    bunches.iter().map(|bunch| bunch.size).collect()
}

fn main() {
    towpath_bunches::run(solve);
}
