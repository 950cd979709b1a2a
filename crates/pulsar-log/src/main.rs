//! A k-way merge. Each pulsar's pulses are in order already, so the log's next entry is the next
//! pulse of one of them. Keep those k candidates in a min-heap, and replace each one as it is
//! logged.
//!
//! O(k + m log k) time; O(k) memory beyond the answer.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use pulsar_log::{Pulsar, Pulse};

fn solve(pulsars: &[Pulsar], entries: usize) -> Vec<Pulse> {
    // Pulses compare by time and then by pulsar, just as the log orders them.
    let mut upcoming: BinaryHeap<_> = (0..pulsars.len())
        .map(|pulsar| Reverse(Pulse { time: pulsars[pulsar].first, pulsar }))
        .collect();

    let mut log = Vec::new();
    for _ in 0..entries {
        let Reverse(pulse) = upcoming.pop().expect("every pulsar has a next pulse");
        log.push(pulse);
        let time = pulse.time + pulsars[pulse.pulsar].period;
        upcoming.push(Reverse(Pulse { time, ..pulse }));
    }
    log
}

fn main() {
    pulsar_log::run(solve);
}
