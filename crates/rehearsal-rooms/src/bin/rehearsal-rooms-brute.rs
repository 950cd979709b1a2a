//! Hand out real rooms: each rehearsal, in order of start, gets the first room that is ready,
//! or else a new one.
//!
//! O(n²) time, O(n) memory.

use rehearsal_rooms::Rehearsal;

fn solve(rehearsals: &[Rehearsal], clearing: u32) -> usize {
    let mut rehearsals = rehearsals.to_vec();
    rehearsals.sort_unstable_by_key(|rehearsal| rehearsal.start);

    let mut rooms: Vec<Rehearsal> = Vec::new();
    for rehearsal in rehearsals {
        match rooms.iter_mut().find(|latest| latest.end + clearing <= rehearsal.start) {
            Some(latest) => *latest = rehearsal,
            None => rooms.push(rehearsal),
        }
    }
    rooms.len()
}

fn main() {
    rehearsal_rooms::run(solve);
}
