//! The minimum covering window. Move the last shot on until every promise is kept, then move the
//! first shot on for as long as they still are. One counter of the shots still owed makes the test
//! O(1), and neither end ever moves back.
//!
//! O(n + a) time, O(a) memory.

use trailer_clip::{Clip, Shot};

fn solve(shots: &[Shot], promised: &[usize]) -> Option<Clip> {
    let mut shown = vec![0; promised.len()];
    let mut owed: usize = promised.iter().sum();
    let mut first = 0;
    let mut frames = 0;
    let mut best = None;
    let mut fewest = u64::MAX;
    for (last, entering) in shots.iter().enumerate() {
        frames += entering.frames;
        if shown[entering.actor] < promised[entering.actor] {
            owed -= 1;
        }
        shown[entering.actor] += 1;
        while owed == 0 {
            if frames < fewest {
                fewest = frames;
                best = Some(Clip { first, last });
            }
            let leaving = shots[first];
            frames -= leaving.frames;
            shown[leaving.actor] -= 1;
            if shown[leaving.actor] < promised[leaving.actor] {
                owed += 1;
            }
            first += 1;
        }
    }
    best
}

fn main() {
    trailer_clip::run(solve);
}
