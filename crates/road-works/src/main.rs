//! Merge intervals in one pass. The list is sorted, so it has three parts: the sections before the
//! added one, those that overlap it, and those after it. Only the middle part changes.
//!
//! O(n) time; O(1) memory besides the result.

use road_works::Section;

fn solve(closed: &[Section], added: Section) -> Vec<Section> {
    let mut result = Vec::new();
    let mut next = 0;
    while next < closed.len() && closed[next].end < added.start {
        result.push(closed[next]);
        next += 1;
    }

    let mut merged = added;
    while next < closed.len() && closed[next].start <= merged.end {
        merged.start = merged.start.min(closed[next].start);
        merged.end = merged.end.max(closed[next].end);
        next += 1;
    }
    result.push(merged);

    result.extend_from_slice(&closed[next..]);
    result
}

fn main() {
    road_works::run(solve);
}
