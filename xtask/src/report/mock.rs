//! A mock interview's clock and scorecard.

use super::format::{duration, time_and_help};
use super::layout::{pad, widest};
use super::text::{BAD, BOLD, GOOD, WARN, paint, text};
use super::writer::{Surface, Writer};
use crate::practice::attempt::AttemptState;
use crate::practice::mock::Scorecard;
use crate::support::text::escape::visible;

pub(super) fn clock(out: &mut Writer, seconds_left: Option<u64>) {
    match seconds_left {
        // The screen's header shows the mock's clock.
        _ if out.surface() == Surface::Screen => {}
        Some(0) => out.line(paint(WARN, "Mock: time is up. `practice mock` shows the scorecard.")),
        Some(left) => out.line(format!("Mock: {} left.", duration(left))),
        None => {}
    }
}

pub fn scorecard(
    out: &mut Writer,
    Scorecard { problem_count, minutes, seconds_used, scores }: &Scorecard,
) {
    let solved = scores.iter().filter(|score| score.solved_in_time).count();
    let used = duration(*seconds_used);
    let heading =
        format!("Scorecard: {solved} of {problem_count} solved, in {used} of {minutes} min");
    out.line(text!["\n", paint(BOLD, heading)]);
    let width = widest(scores.iter().map(|score| &score.slug));
    for score in scores {
        let result = if score.solved_in_time {
            paint(GOOD, "solved  ")
        } else if score.attempt.state == AttemptState::Solved {
            paint(WARN, "too late")
        } else {
            paint(BAD, "unsolved")
        };
        let slug = pad(visible(&score.slug), width);
        out.item(text!["  ", slug, "  ", result, "  "], time_and_help(&score.attempt));
    }
    if scores.iter().any(|score| score.attempt.state == AttemptState::OutOfTime) {
        out.line("What is unsolved comes back for review, a day after the mock.");
    }
}
