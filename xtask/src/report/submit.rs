//! What `practice test` and `practice submit` say.

use super::command_line::{command_line, option};
use super::failure::block;
use super::practice::{command, fair_time, language_name, next_steps, times_and_help};
use super::style::{BAD, DIM, GOOD, WARN, memory, ms, pad, paint, size, widest};
use super::{call, capture, failure, item, line, markdown, mock, plain, verbatim};
use crate::analysis::lag_rule::Growth;
use crate::judge::suite::SolverResult;
use crate::judge::{Outcome, Verdict};
use crate::language::{CompileError, Language};
use crate::practice::hidden_tests::{Judged, Slowness};
use crate::practice::last_failure::Again;
use crate::practice::session::submit::{Recorded, Submitted};
use crate::practice::session::test::{Tested, Trial};
use crate::practice::settings::FairTime;
use crate::practice::yardstick::Yardstick;
use crate::process::{Ending, Usage};
use crate::support::files::shown;
use crate::support::text::escape::{visible, visible_lines};
use crate::support::text::names::count;

/// In bytes. So much debug output may well be what took the time.
const MUCH_PRINTING: usize = 256 << 10;

/// Every case, with what the attempt printed for debugging.
pub fn tested(tested: &Tested, trial: &Trial) {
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
            for text in [own_calls(tested, outcome), failure::printed(case, outcome)].concat() {
                verbatim(text);
            }
        } else if explained && outcome.verdict != Verdict::WrongAnswer {
            line(format!("{fail}  {name}: {}", outcome.verdict.phrase()));
        } else {
            warn_of_printing(outcome);
            let explanation =
                failure::explain_at_length(&solver.name, &case.name, outcome, *limits);
            line(format!("{fail}  {explanation}"));
            for text in own_calls(tested, outcome) {
                verbatim(text);
            }
        }
        time_allowed(outcome, tested.fair_time);
        if let Trial::Call(_) = trial {
            item(
                "  ",
                paint(DIM, "The statement's limits are not checked for a call of your own."),
            );
            if tested.has_checker && outcome.verdict == Verdict::WrongAnswer {
                item("  ", paint(DIM, "Another answer than the reference's may be right too."));
            }
        }
        if !outcome.passed() && !explained {
            again(tested.again.as_ref());
            explained = true;
        }
    }
    mock::clock(tested.mock_seconds_left);
    if tested.ready_to_submit {
        plain(format!("When you are sure: {}", command("submit")));
    }
}

/// What there is to show of the calls of one's own input, besides a failure's explanation.
fn own_calls(tested: &Tested, outcome: &Outcome) -> Vec<String> {
    let (Some(calls), Some(function)) = (&tested.calls, &outcome.function) else {
        return Vec::new();
    };
    let is_class = calls.signature.class.is_some();
    match &function.call {
        Some(evidence) if outcome.passed() && !is_class => call::explain(evidence, false),
        _ if outcome.passed() => block("calls", &call::listing(calls)),
        Some(evidence) if evidence.earlier.len() + 1 == calls.count => Vec::new(),
        _ => block("all calls", &call::listing(calls)),
    }
}

pub fn verdict(submitted: &Submitted) {
    let result = &submitted.judged.result;
    if let Err(error) = &result.solver.program {
        verbatim(failure::compile_error(&result.solver.name, error));
        let what =
            if matches!(error, CompileError::NoEntry(_)) { "This" } else { "A compile error" };
        line(format!("\n{what} does not count as a failed submit."));
    } else if submitted.verdict == Verdict::Accepted {
        let (cases, problem) = (count(result.passed(), "case"), visible(&result.problem));
        line(format!("{} on all {cases} of {problem}.\n", paint(GOOD.bold(), "Accepted")));
        usages(result.worst(), submitted.reference.as_ref());
        if let Some(growth) = submitted.growth
            && growth.worse
        {
            worse_growth(growth);
        }
        if submitted.only_stored_cases {
            line("\nThis draft is not solved in Rust yet, so only its stored cases were run.");
        }
    } else {
        rejected(submitted);
    }
}

fn usages(yours: Usage, reference: Option<&Yardstick>) {
    let language = reference.map_or(Language::Rust, |reference| reference.language);
    let label = format!("reference, in {}", language_name(language));
    verbatim(format!("  {} {}", pad("yours", label.len()), time_and_memory(yours)));
    if let Some(reference) = reference {
        verbatim(format!("  {label} {}", time_and_memory(reference.usage)));
    }
}

fn worse_growth(growth: Growth) {
    let (yours, reference) = (power_of_n(growth.exponent), power_of_n(growth.reference_exponent));
    let headline = format!(
        "Accepted, but your time grows like {yours}, and the reference's like {reference}."
    );
    line(format!("\n{}", paint(WARN, headline)));
    line("Here n is the input's length. Look for a step that goes through a whole list each time.");
}

fn power_of_n(exponent: f64) -> String {
    match exponent.round() as u32 {
        0 | 1 => "n".to_string(),
        2 => "n²".to_string(),
        3 => "n³".to_string(),
        power => format!("n^{power}"),
    }
}

fn rejected(submitted: &Submitted) {
    let Judged { result, slowness } = &submitted.judged;
    let Some((case, outcome)) = result.outcomes.last() else { return };
    let has_printed_much = warn_of_printing(outcome);
    if let Some(Slowness::OnLargeInput) = slowness {
        let headline = paint(WARN, "Too slow, though right on the small tests.");
        line(format!(
            "{headline} It passed the {} that it finished.",
            count(result.passed(), "case")
        ));
        plain(format!(
            "On {}{}.",
            workload(outcome),
            failure::cause_of_run(outcome, result.limits)
        ));
        if !has_printed_much {
            line(
                "Look for a better complexity or, if you have the best, for less work in each step.",
            );
        }
    } else {
        line(failure::explain(&result.solver.name, &case.name, outcome, result.limits));
        let remark = match slowness {
            Some(_) => "It is right on the small tests. Here it is too slow, or never ends.",
            None => "Of the inputs on which it fails, this is the smallest found.",
        };
        item("  ", paint(DIM, remark));
    }
    time_allowed(outcome, submitted.fair_time);
    again(submitted.again.as_ref());
}

/// How much there was to do: for a function its calls and their sizes, and else the text's length.
fn workload(outcome: &Outcome) -> String {
    let Some(workload) = outcome.function.as_ref().and_then(|it| it.workload.as_ref()) else {
        return format!("an input of {}", size(outcome.input.length));
    };
    let (calls, sizes) = (count(workload.calls, "call"), workload.sizes.join(", "));
    match workload.calls {
        _ if sizes.is_empty() => calls,
        1 => format!("a call with {sizes}"),
        _ => format!("{calls}, one of them with {sizes}"),
    }
}

/// Says so, and gives true, if a run that was stopped had printed much that is no answer.
fn warn_of_printing(outcome: &Outcome) -> bool {
    let printed = outcome.function.as_ref().map_or(0, |function| function.printed.length);
    let bytes = printed + outcome.stderr.length;
    let was_stopped = matches!(outcome.verdict, Verdict::TimeLimit | Verdict::OutputLimit);
    let is_much = was_stopped && bytes >= MUCH_PRINTING;
    if is_much {
        let headline = paint(WARN, format!("It printed {} or more of debug output.", size(bytes)));
        line(format!("{headline} Printing takes time: take it out, and try again."));
    }
    is_much
}

fn time_allowed(outcome: &Outcome, time: Option<FairTime>) {
    if let Some(time) = time
        && outcome.verdict == Verdict::TimeLimit
        && outcome.ending != Ending::Idle
    {
        item("  ", paint(DIM, fair_time(time)));
    }
}

fn again(again: Option<&Again>) {
    if again.is_some() && capture::is_on() {
        return item("  ", paint(DIM, "[f] runs it again, [i] tries your own, [g] debugs it."));
    }
    let mut words = vec!["practice".to_string(), "test".to_string()];
    match again {
        Some(Again::Call(text)) => words.extend(option("--call", text)),
        Some(Again::Input(path)) => words.push(shown(path)),
        None => return,
    }
    verbatim(format!("  again: {}", visible_lines(command_line(words))));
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
