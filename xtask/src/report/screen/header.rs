//! The top of the screen: the problem, its clocks, its file and the last result.

use super::Screen;
use super::fit::spread;
use crate::judge::Verdict;
use crate::judge::suite::SolverResult;
use crate::practice::attempt::{Attempt, AttemptState};
use crate::practice::plan::TASK_MINUTES;
use crate::practice::session::own_calls::Remark;
use crate::practice::session::test::Tested;
use crate::report::text::{BAD, BOLD, DIM, GOOD, Text, WARN, paint, text};
use crate::support::files::shown;
use crate::support::text::escape::{prose, visible};
use crate::support::text::names::count;

pub fn lines(screen: &Screen, now: i64) -> Vec<Text> {
    if screen.is_recalling() {
        return vec![paint(BOLD, "Short review")];
    }
    let overview = &screen.overview;
    let Some(current) = &overview.current else { return vec![paint(BOLD, "Whetstone")] };
    let attempt = current.attempt.at(now);
    let problem = overview.problem.as_ref();
    let title = problem.map_or(&*current.slug, |problem| problem.title());

    let mut clocks = clocks(&attempt);
    match overview.history.mock_seconds_left(&current.slug, now) {
        Some(0) => clocks += text![" · ", paint(BAD, "mock: time is up, [m] scores it")],
        Some(left) => clocks += text![" · ", paint(WARN, format!("mock {} left", time(left)))],
        None if problem.is_some_and(|problem| problem.is_part()) => {
            clocks += format!(" · task {} of {TASK_MINUTES} min", time(attempt.task_seconds()))
        }
        None => {}
    }

    let mut facts = Vec::new();
    if attempt.hints > 0 {
        facts.push(paint(DIM, count(attempt.hints, "hint")));
    }
    if attempt.failed_submits > 0 {
        facts.push(paint(DIM, count(attempt.failed_submits, "failed submit")));
    }
    if !screen.summary.is_empty() {
        facts.push(screen.summary.clone());
    }
    let file = overview.path.as_deref().map_or("its file is gone".to_string(), shown);
    vec![
        spread(paint(BOLD, prose(title)), clocks, screen.columns),
        spread(visible(file).into(), Text::join(facts, " · "), screen.columns),
    ]
}

fn clocks(attempt: &Attempt) -> Text {
    let times = match (attempt.design_seconds, attempt.implementation_seconds()) {
        (Some(design), Some(rest)) => format!("design {} · code {}", time(design), time(rest)),
        _ => time(attempt.seconds),
    };
    match attempt.state {
        AttemptState::Running if attempt.interrupted => text![times, " ", paint(DIM, "less a gap")],
        AttemptState::Running => times.into(),
        AttemptState::Paused => text![times, " · ", paint(WARN, "paused")],
        AttemptState::Solved => text![times, " · ", paint(GOOD, "solved")],
        AttemptState::Dropped => text![times, " · ", paint(WARN, "dropped")],
        AttemptState::OutOfTime => text![times, " · ", paint(WARN, "out of time")],
    }
}

fn time(seconds: u64) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// Sums up a result in a few words. `what` names what was run, such as "samples".
pub fn summary(what: &str, result: &SolverResult) -> Text {
    if result.solver.program.is_err() {
        return paint(BAD, Verdict::CompileError.phrase());
    }
    match result.outcomes.iter().find(|(_, outcome)| !outcome.passed()) {
        Some((_, outcome)) => paint(BAD, format!("{what}: {}", outcome.verdict.phrase())),
        None => paint(GOOD, format!("{what}: ok")),
    }
}

/// Like [`summary`], and tells the user's saved tests from the samples.
pub fn summary_of_test(what: &str, tested: &Tested) -> Text {
    let outcomes = &tested.result.outcomes;
    let samples = &outcomes[..outcomes.len() - tested.saved_tests];
    if samples.iter().any(|(_, outcome)| !outcome.passed()) {
        return summary(what, &tested.result);
    }
    if tested.result.failed() > 0 {
        return summary("your tests", &tested.result);
    }
    let has = |is_it: fn(&Remark) -> bool| tested.remarks.iter().any(|(_, remark)| is_it(remark));
    if !tested.errors.is_empty() {
        paint(BAD, "your tests: not all ran")
    } else if has(|it| matches!(it, Remark::WrongPrediction(_))) {
        paint(WARN, "a prediction is wrong")
    } else if has(|it| matches!(it, Remark::MayBeRight)) {
        paint(WARN, "another answer: check it")
    } else if tested.saved_tests == 0 && has(Remark::is_unjudged) {
        format!("{what}: ran").into()
    } else {
        summary(what, &tested.result)
    }
}
