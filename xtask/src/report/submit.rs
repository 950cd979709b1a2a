//! What `practice test` and `practice submit` say.

use super::command_line::command_line;
use super::practice::{command, next_steps, times_and_help};
use super::style::{BAD, DIM, GOOD, WARN, memory, ms, pad, paint, size, widest};
use super::{failure, item, line, markdown, mock, plain, verbatim};
use crate::judge::Verdict;
use crate::judge::suite::SolverResult;
use crate::practice::hidden_tests::{Judged, Slowness};
use crate::practice::session::submit::{Recorded, Submitted};
use crate::practice::session::test::Tested;
use crate::process::Usage;
use crate::support::files::shown;
use crate::support::text::escape::visible;
use crate::support::text::names::count;

/// Every case, with what the attempt wrote to standard error.
pub fn tested(tested: &Tested) {
    let SolverResult { solver, limits, outcomes, .. } = &tested.result;
    if let Err(error) = &solver.program {
        verbatim(failure::compile_error(&solver.name, error));
    }
    let width = widest(outcomes.iter().map(|(case, _)| &case.name));
    let (ok, fail) = (paint(GOOD, "ok  "), paint(BAD, "FAIL"));
    let mut explained = false;
    for (case, outcome) in outcomes {
        let name = visible(&case.name);
        if outcome.passed() {
            verbatim(format!("{ok}  {} {}", pad(&name, width), time_and_memory(outcome.usage)));
            for text in failure::printed(case, outcome) {
                verbatim(text);
            }
        } else if explained && outcome.verdict != Verdict::WrongAnswer {
            line(format!("{fail}  {name}: {}", outcome.verdict.phrase()));
        } else {
            let explanation =
                failure::explain_at_length(&solver.name, &case.name, outcome, *limits);
            line(format!("{fail}  {explanation}"));
            explained = true;
        }
    }
    mock::clock(tested.mock_seconds_left);
    if tested.ready_to_submit {
        plain(format!("When you are sure: {}", command("submit")));
    }
}

pub fn verdict(submitted: &Submitted) {
    let result = &submitted.judged.result;
    if let Err(error) = &result.solver.program {
        verbatim(failure::compile_error(&result.solver.name, error));
        line("\nA compile error does not count as a failed submit.");
    } else if submitted.verdict == Verdict::Accepted {
        let (cases, problem) = (count(result.passed(), "case"), visible(&result.problem));
        line(format!("{} on all {cases} of {problem}.\n", paint(GOOD.bold(), "Accepted")));
        verbatim(format!("  yours              {}", time_and_memory(result.worst())));
        if let Some(usage) = submitted.reference {
            verbatim(format!("  reference, in Rust {}", time_and_memory(usage)));
        }
    } else {
        rejected(&submitted.judged);
    }
}

fn rejected(Judged { result, slowness }: &Judged) {
    let Some((case, outcome)) = result.outcomes.last() else { return };
    let right = format!("It is right on all {} that it finished", count(result.passed(), "case"));
    if let Some(Slowness::OnLargeInput) = slowness {
        line(format!("{} {right}.", paint(WARN, "Correct, but too slow.")));
        let (input, cause) = (size(outcome.input.length), failure::cause(outcome, result.limits));
        plain(format!("On an input of {input}{cause}."));
        line("Look for a better complexity or, if you have the best, for less work in each step.");
    } else {
        line(failure::explain(&result.solver.name, &case.name, outcome, result.limits));
        if slowness.is_some() {
            item("  ", paint(DIM, format!("{right}: here it is too slow, or never ends.")));
        } else {
            item("  ", paint(DIM, "This is the smallest input on which it fails."));
        }
    }
    if let Some(path) = case.input.path() {
        plain(format!("  again: {}", command_line(["practice", "test", &shown(path)])));
    }
}

/// What follows from the verdict. After a solve, that is what an interviewer would ask next.
pub fn recorded(recorded: &Recorded) {
    match recorded {
        Recorded::Nothing => line("\nThis attempt had ended, so nothing was recorded."),
        Recorded::StillOpen { mock_seconds_left } => mock::clock(*mock_seconds_left),
        Recorded::Solved { attempt, notes, next } => {
            line(format!("\nSolved in {}.", times_and_help(attempt)));
            if let Some(notes) = notes {
                if let Some(cost) = notes.section("complexity").or(notes.section("approach")) {
                    line(format!("\n{}", markdown::render(cost)));
                }
                if let Some(follow_up) = notes.section("follow") {
                    line(format!("\n{}", markdown::render(follow_up)));
                }
            }
            next_steps(next);
        }
    }
}

fn time_and_memory(usage: Usage) -> String {
    format!("{:>9} {:>10}", ms(usage.cpu), memory(usage.memory_kib))
}
