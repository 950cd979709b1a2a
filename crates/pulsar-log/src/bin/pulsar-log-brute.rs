//! Note when each pulsar is next due, and look through them all for every entry.
//!
//! O(k·m) time; O(k) memory beyond the answer.

use pulsar_log::{Pulsar, Pulse};

fn solve(pulsars: &[Pulsar], entries: usize) -> Vec<Pulse> {
    let mut due: Vec<u64> = pulsars.iter().map(|pulsar| pulsar.first).collect();
    let mut log = Vec::new();
    for _ in 0..entries {
        // Of equal times, `min_by_key` gives the first.
        let pulsar = (0..due.len()).min_by_key(|&pulsar| due[pulsar]).expect("there is a pulsar");
        log.push(Pulse { time: due[pulsar], pulsar });
        due[pulsar] += pulsars[pulsar].period;
    }
    log
}

fn main() {
    pulsar_log::run(solve);
}
