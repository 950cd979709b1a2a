//! Follow every sequence of stamps that fits, and keep the best place to stop.
//!
//! Exponential time.

use motto_stamps::Stamped;

fn solve(motto: &str, stamps: &[String]) -> Stamped {
    let mut best = Stamped { letters: 0, presses: 0 };
    let mut attempts = vec![best];
    while let Some(Stamped { letters, presses }) = attempts.pop() {
        if letters > best.letters || (letters == best.letters && presses < best.presses) {
            best = Stamped { letters, presses };
        }
        for stamp in stamps.iter().filter(|stamp| motto[letters..].starts_with(stamp.as_str())) {
            attempts.push(Stamped { letters: letters + stamp.len(), presses: presses + 1 });
        }
    }
    best
}

fn main() {
    motto_stamps::run(solve);
}
