//! A mock interview's clock and scorecard.

use super::format::{duration, time_and_help};
use super::layout::{pad, widest};
use super::text::{BAD, BOLD, DIM, GOOD, WARN, paint, text};
use super::writer::{Surface, Writer};
use crate::practice::attempt::AttemptState;
use crate::practice::mock::{Score, Scorecard, Weakness};
use crate::practice::record::Complexity;
use crate::support::text::escape::visible;
use crate::support::text::names::count;

pub(super) fn clock(out: &mut Writer, seconds_left: Option<u64>) {
    match seconds_left {
        // The screen's header shows the mock's clock.
        _ if out.surface() == Surface::Screen => {}
        Some(0) => out.line(paint(WARN, "Mock: time is up. `practice mock` shows the scorecard.")),
        Some(left) => out.line(format!("Mock: {} left.", duration(left))),
        None => {}
    }
}

pub fn scorecard(out: &mut Writer, card: &Scorecard) {
    let Scorecard { problem_count, minutes, seconds_used, scores } = card;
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
        let target = score
            .marks
            .as_ref()
            .and_then(|it| it.target_minutes)
            .map(|it| format!("; target {it} min"));
        let time = time_and_help(&score.attempt) + &target.unwrap_or_default();
        out.item(text!["  ", slug, "  ", result, "  "], time);
        out.item("    ", paint(DIM, visible(details(score))));
    }
    if scores.iter().any(|score| score.attempt.state == AttemptState::OutOfTime) {
        out.line("What is unsolved comes back for review, a day after the mock.");
    }
    if let Some((weakness, slug)) = card.weakness() {
        out.line(text!["\n", paint(BOLD, "To work on: "), advice(weakness, &visible(slug))]);
    } else if solved == *problem_count {
        out.line(text![
            "\n",
            paint(BOLD, "To work on: "),
            "a harder level. Nothing was missing here."
        ]);
    }
}

fn details(Score { attempt, marks, .. }: &Score) -> String {
    let Complexity { time, space } = attempt.complexity.clone().unwrap_or_default();
    let mut parts = vec![count(attempt.submits.len(), "submit")];
    parts.extend(time.map(|time| format!("{time} time")));
    parts.extend(space.map(|space| format!("{space} space")));
    if parts.len() == 1 && marks.as_ref().is_none_or(|it| it.target_minutes.is_some()) {
        parts.push("no complexity given".to_string());
    }
    parts.extend(marks.as_ref().and_then(|it| it.tests).map(|it| count(it, "test") + " written"));
    parts.join(" · ")
}

fn advice(weakness: Weakness, slug: &str) -> String {
    match weakness {
        Weakness::NothingSubmitted => format!(
            "starting. {slug} had no submit. Write the brute force first, and then improve it."
        ),
        Weakness::Unsolved => format!("finishing. Solve {slug} now, and note what stopped you."),
        Weakness::GrowsWorse => {
            format!("the approach. Your time in {slug} grows worse than it has to.")
        }
        Weakness::FailedSubmit => {
            format!("checking. Try the edge cases before you submit; {slug} failed first.")
        }
        Weakness::OtherComplexity => {
            format!("complexity. What you stated for {slug} is not the intended one.")
        }
        Weakness::OverTarget => format!("speed. {slug} took longer than its target."),
        Weakness::NoComplexity => format!("complexity. You have stated none for {slug}."),
        Weakness::NoTests => format!("testing. You wrote no test of your own for {slug}."),
    }
}
