//! A mock interview's clock and scorecard.

use super::line;
use super::practice::{help_taken, times};
use super::style::{BAD, BOLD, GOOD, WARN, pad, paint, span, widest};
use crate::practice::attempt::{Attempt, State};
use crate::practice::ledger::Ledger;
use crate::support::text::escape::visible;

pub fn clock(ledger: &Ledger, slug: &str, moment: i64) {
    let Some(mock) =
        ledger.mock.as_ref().filter(|mock| mock.problems.iter().any(|other| other == slug))
    else {
        return;
    };
    line(match u64::try_from(mock.deadline() - moment) {
        Ok(left @ 1..) => format!("Mock: {} left.", span(left)),
        _ => paint(WARN, "Mock: time is up. `practice mock` shows the scorecard."),
    });
}

pub fn scorecard(ledger: &Ledger, moment: i64) {
    let Some(mock) = &ledger.mock else { return };
    // A mock's problems were unseen, so all their attempts are part of it.
    let attempts = mock.problems.iter().filter_map(|slug| {
        let all = &ledger.problems.get(slug)?.attempts;
        Some((slug, all.iter().find(|it| it.state == State::Solved).or(all.last())?))
    });
    let in_time =
        |attempt: &Attempt| attempt.state == State::Solved && attempt.counted_to <= mock.deadline();
    let solved = attempts.clone().filter(|(_, attempt)| in_time(attempt)).count();
    let used = span(moment.min(mock.deadline()).abs_diff(mock.started));
    let heading = format!(
        "Scorecard: {solved} of {} solved, in {used} of {} min",
        mock.problems.len(),
        mock.minutes
    );
    line(format!("\n{}", paint(BOLD, heading)));
    let width = widest(&mock.problems);
    for (slug, attempt) in attempts {
        let result = match attempt.state {
            _ if in_time(attempt) => paint(GOOD, "solved  "),
            State::Solved => paint(WARN, "too late"),
            _ => paint(BAD, "unsolved"),
        };
        let attempt = attempt.at(moment.min(mock.deadline()));
        line(format!(
            "  {}  {result}  {}{}",
            pad(&visible(slug), width),
            times(&attempt),
            help_taken(&attempt)
        ));
    }
}
