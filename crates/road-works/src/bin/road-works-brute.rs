//! Test each start and each end against every section. A start stays if no section reaches it from
//! before, and an end stays if no section goes on from it.
//!
//! O(n²) time; O(n) memory.

use std::collections::BTreeSet;

use road_works::Section;

fn solve(closed: &[Section], added: Section) -> Vec<Section> {
    let all = [closed, &[added]].concat();
    let (mut starts, mut ends) = (BTreeSet::new(), BTreeSet::new());
    for &Section { start, end } in &all {
        if !all.iter().any(|other| other.start < start && start <= other.end) {
            starts.insert(start);
        }
        if !all.iter().any(|other| other.start <= end && end < other.end) {
            ends.insert(end);
        }
    }
    starts.into_iter().zip(ends).map(|(start, end)| Section { start, end }).collect()
}

fn main() {
    road_works::run(solve);
}
