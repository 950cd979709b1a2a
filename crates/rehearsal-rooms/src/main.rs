//! A sweep line, for the maximum overlap of intervals. A rehearsal holds its room until the
//! clearing is done. The festival needs as many rooms as are ever held at once, and no more, since
//! any free room will do. Sweep through time and count.
//!
//! O(n log n) time, O(n) memory.

use rehearsal_rooms::Rehearsal;

/// `Free` sorts first, so that a room can be taken in the very minute that it is freed.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Event {
    Free,
    Take,
}

fn solve(rehearsals: &[Rehearsal], clearing: u32) -> usize {
    let mut events = Vec::new();
    for rehearsal in rehearsals {
        events.push((rehearsal.start, Event::Take));
        events.push((rehearsal.end + clearing, Event::Free));
    }
    events.sort_unstable();

    let mut held = 0;
    let mut most = 0;
    for (_, event) in events {
        match event {
            Event::Free => held -= 1,
            Event::Take => held += 1,
        }
        most = most.max(held);
    }
    most
}

fn main() {
    rehearsal_rooms::run(solve);
}
