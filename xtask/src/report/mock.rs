//! A mock interview's start, clock and scorecard.

use super::practice::{
    command, end_mock_command, quoted, start_command, statement_and_file, times_and_help,
};
use super::style::{BAD, BOLD, GOOD, WARN, pad, paint, span, widest};
use super::{capture, item, line, plain};
use crate::practice::attempt::State;
use crate::practice::mock::Scorecard;
use crate::practice::session::mock::MockStatus;
use crate::support::text::escape::visible;

pub fn status(status: &MockStatus) {
    match status {
        MockStatus::Started { first, second, minutes } => {
            statement_and_file(first);
            let (first, switch) = (&first.problem.slug, start_command(Some(second)));
            plain(format!(
                "A mock interview: {first} and {second} in {minutes} min, with no hints."
            ));
            plain(format!("Test and submit as usual. To the second problem: {switch}"));
        }
        MockStatus::UnderWay(card) => {
            scorecard(card);
            plain(format!("\nIt is still under way. {} ends it.", quoted(end_mock_command())));
        }
        MockStatus::Ended(card) => {
            scorecard(card);
            plain(format!("\nThat mock is over. To start another: {}", command("mock")));
        }
    }
}

pub(super) fn clock(seconds_left: Option<u64>) {
    match seconds_left {
        // The keyboard mode shows a clock that runs.
        _ if capture::is_on() => {}
        Some(0) => line(paint(WARN, "Mock: time is up. `practice mock` shows the scorecard.")),
        Some(left) => line(format!("Mock: {} left.", span(left))),
        None => {}
    }
}

pub fn scorecard(Scorecard { problem_count, minutes, seconds_used, scores }: &Scorecard) {
    let solved = scores.iter().filter(|score| score.solved_in_time).count();
    let used = span(*seconds_used);
    let heading =
        format!("Scorecard: {solved} of {problem_count} solved, in {used} of {minutes} min");
    line(format!("\n{}", paint(BOLD, heading)));
    let width = widest(scores.iter().map(|score| &score.slug));
    for score in scores {
        let result = if score.solved_in_time {
            paint(GOOD, "solved  ")
        } else if score.attempt.state == State::Solved {
            paint(WARN, "too late")
        } else {
            paint(BAD, "unsolved")
        };
        let slug = pad(&visible(&score.slug), width);
        item(&format!("  {slug}  {result}  "), times_and_help(&score.attempt));
    }
    if scores.iter().any(|score| score.attempt.state == State::OutOfTime) {
        line("What is unsolved comes back for review, a day after the mock.");
    }
}
