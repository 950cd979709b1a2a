//! From each first shot, count again until no actor is waiting for more.
//!
//! O(n (n + a)) time, O(a) memory.

use trailer_clip::{Clip, Shot};

fn solve(shots: &[Shot], promised: &[usize]) -> Option<Clip> {
    let from = |first: usize| {
        let mut due = promised.to_vec();
        let mut waiting = due.iter().filter(|&&count| count > 0).count();
        let mut frames = 0;
        for (last, shot) in shots.iter().enumerate().skip(first) {
            frames += shot.frames;
            if due[shot.actor] == 1 {
                waiting -= 1;
            }
            due[shot.actor] = due[shot.actor].saturating_sub(1);
            if waiting == 0 {
                return Some((frames, first, last));
            }
        }
        None
    };
    let (_, first, last) = (0..shots.len()).filter_map(from).min()?;
    Some(Clip { first, last })
}

fn main() {
    trailer_clip::run(solve);
}
