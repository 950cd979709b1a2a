//! The output of `practice test` and `practice submit`.

use super::commands::{Suggestion, command_line, option};
use super::format::{memory, ms, size, time_and_help};
use super::layout::{block, pad, widest};
use super::practice::{next_steps, part_solved, scaled_limit};
use super::text::{BAD, DIM, GOOD, Text, WARN, paint, text};
use super::writer::{Surface, Writer};
use super::{call, compile_error, failure, mock, questions};
use crate::analysis::complexity_rule::Growth;
use crate::judge::suite::SolverResult;
use crate::judge::{Outcome, Verdict};
use crate::language::{CompileError, Language};
use crate::practice::baseline::Baseline;
use crate::practice::judging::{HiddenResults, Slowness};
use crate::practice::last_failure::Rerun;
use crate::practice::session::own_calls::Remark;
use crate::practice::session::submit::{AfterSolve, Recorded, Submitted};
use crate::practice::session::test::{TestInput, Tested};
use crate::practice::settings::ScaledLimit;
use crate::process::{Ending, Usage};
use crate::support::files::shown;
use crate::support::text::escape::{visible, visible_lines};
use crate::support::text::names::count;
use std::path::Path;

/// Printing this many bytes of debug output may be what made a run slow.
const MUCH_PRINTING: usize = 256 << 10;

/// Reports every case, with the attempt's debug output.
pub fn tested(out: &mut Writer, tested: &Tested, trial: &TestInput) {
    let SolverResult { solver, limits, outcomes, .. } = &tested.result;
    if let Err(error) = &solver.program {
        out.verbatim(compile_error::explain(&solver.name, error));
    }
    let width = widest(outcomes.iter().map(|(case, _)| &case.name));
    let (ok, fail) = (paint(GOOD, "ok  "), paint(BAD, "FAIL"));
    let mut explained = false;
    for (case, outcome) in outcomes {
        let name = visible(&case.name);
        let remark = tested.remark_on(&case.name);
        if outcome.passed() {
            let is_judged = !remark.is_some_and(Remark::is_unjudged);
            let ok = if is_judged { ok.clone() } else { "ran ".into() };
            out.verbatim(text![ok, "  ", pad(name, width), " ", time_and_memory(outcome.usage)]);
            let returned = match outcome.function.as_ref().and_then(|it| it.call.as_ref()) {
                Some(evidence) if !is_judged && tested.calls.is_none() => {
                    call::results(evidence, false)
                }
                _ => own_calls(tested, outcome),
            };
            for text in [returned, failure::printed(case, outcome)].concat() {
                out.verbatim(text);
            }
        } else if explained && outcome.verdict != Verdict::WrongAnswer {
            out.line(text![&fail, "  ", name, ": ", outcome.verdict.phrase()]);
        } else {
            warn_of_printing(out, outcome);
            let explanation =
                failure::explain_at_length(&solver.name, &case.name, outcome, *limits);
            out.line(text![&fail, "  ", explanation]);
            for text in own_calls(tested, outcome) {
                out.verbatim(text);
            }
        }
        time_allowed(out, outcome, tested.scaled_limit);
        if let Some(remark) = remark {
            explain_remark(out, remark, &solver.name, outcome.passed());
        }
        if let TestInput::Call { .. } = trial {
            out.item(
                "  ",
                paint(DIM, "The statement's limits are not checked for a call of your own."),
            );
        }
        if !outcome.passed() && !explained {
            how_to_repeat(out, tested.again.as_ref());
            explained = true;
        }
    }
    out.errors(&tested.errors);
    mock::clock(out, tested.mock_seconds_left);
    if tested.ready_to_submit {
        out.escaped_line(text!["When you are sure: ", Suggestion::Submit.on(out.surface())]);
    }
}

fn explain_remark(out: &mut Writer, remark: &Remark, file: &str, has_passed: bool) {
    let text = match remark {
        Remark::WrongPrediction(evidence) => {
            let code = if has_passed { "Your code is right here, but your" } else { "Your" };
            let place = call::place(evidence);
            out.item("  ", paint(WARN, format!("{code} prediction is wrong{place}.")));
            return call::prediction(evidence).into_iter().for_each(|line| out.verbatim(line));
        }
        Remark::StuckAt(line) => {
            let place = format!(
                "It was stuck at {}:{line}. Look at the loop around that line.",
                visible(file)
            );
            return out.item("  ", paint(WARN, place));
        }
        Remark::OnlyPredicted => "The result is compared only with your prediction.",
        Remark::NoReferenceInMock => "The reference answers nothing in a mock. Check it yourself.",
        Remark::NotCompared => "No single right answer is known, so the result is not compared.",
        Remark::MayBeRight => {
            "Your answer may be right too, so it is not judged. Check it yourself."
        }
    };
    out.item("  ", paint(DIM, text));
}

pub fn test_saved(out: &mut Writer, path: &Path) {
    out.escaped_line(format!("Saved in {}. It runs after the samples.", shown(path)));
}

/// Lists the calls of the user's own input, unless the failure's explanation already shows them.
fn own_calls(tested: &Tested, outcome: &Outcome) -> Vec<Text> {
    let (Some(calls), Some(function)) = (&tested.calls, &outcome.function) else {
        return Vec::new();
    };
    let is_class = calls.notation.signature.class.is_some();
    match &function.call {
        Some(evidence) if outcome.passed() && !is_class => call::explain(evidence, false),
        _ if outcome.passed() => block("calls", call::listing(calls)),
        Some(evidence) if evidence.earlier.len() + 1 == calls.count => Vec::new(),
        _ => block("all calls", call::listing(calls)),
    }
}

pub fn verdict(out: &mut Writer, submitted: &Submitted) {
    let result = &submitted.judged.result;
    if let Err(error) = &result.solver.program {
        out.verbatim(compile_error::explain(&result.solver.name, error));
        let what =
            if matches!(error, CompileError::NoEntry { .. }) { "This" } else { "A compile error" };
        out.line(format!("\n{what} does not count as a failed submit."));
    } else if submitted.verdict == Verdict::Accepted {
        let (cases, problem) = (count(result.passed(), "case"), visible(&result.problem));
        out.line(text![paint(GOOD.bold(), "Accepted"), format!(" on all {cases} of {problem}.\n")]);
        usages(out, result.worst(), submitted.reference.as_ref());
        if let Some(growth) = submitted.growth
            && growth.worse
        {
            worse_growth(out, growth);
        }
        if submitted.only_stored_cases {
            out.line("\nThis draft is not solved in Rust yet, so only its stored cases were run.");
        }
    } else {
        rejected(out, submitted);
    }
}

fn usages(out: &mut Writer, yours: Usage, reference: Option<&Baseline>) {
    let language = reference.map_or(Language::Rust, |reference| reference.language);
    let label = format!("reference, in {}", language.title());
    out.verbatim(text!["  ", pad("yours", label.len()), " ", time_and_memory(yours)]);
    if let Some(reference) = reference {
        out.verbatim(format!("  {label} {}", time_and_memory(reference.usage)));
    }
}

fn worse_growth(out: &mut Writer, growth: Growth) {
    let (yours, reference) = (power_of_n(growth.exponent), power_of_n(growth.reference_exponent));
    let headline = format!(
        "Accepted, but your time grows like {yours}, and the reference's like {reference}."
    );
    out.line(text!["\n", paint(WARN, headline)]);
    out.line(
        "Here n is the input's length. Look for a step that goes through a whole list each time.",
    );
}

pub(super) fn power_of_n(exponent: f64) -> String {
    match exponent.round() as u32 {
        0 | 1 => "n".to_string(),
        2 => "n²".to_string(),
        3 => "n³".to_string(),
        power => format!("n^{power}"),
    }
}

fn rejected(out: &mut Writer, submitted: &Submitted) {
    let HiddenResults { result, slowness } = &submitted.judged;
    let Some((case, outcome)) = result.outcomes.last() else { return };
    let has_printed_much = warn_of_printing(out, outcome);
    if let Some(Slowness::OnLargeInput) = slowness {
        let headline = paint(WARN, "Too slow, though right on the small tests.");
        let cases = count(result.passed(), "case");
        out.line(text![headline, format!(" It passed the {cases} that it finished.")]);
        out.escaped_line(format!(
            "On {}{}.",
            workload(outcome),
            failure::cause_of_run(outcome, result.limits)
        ));
        if !has_printed_much {
            out.line(
                "Look for a better complexity or, if you have the best, for less work in each step.",
            );
        }
    } else {
        out.line(failure::explain(&result.solver.name, &case.name, outcome, result.limits));
        let remark = match slowness {
            Some(_) => "It is right on the small tests. Here it is too slow, or never ends.",
            None => "Of the inputs on which it fails, this is the smallest found.",
        };
        out.item("  ", paint(DIM, remark));
    }
    time_allowed(out, outcome, submitted.scaled_limit);
    if submitted.is_failure_saved {
        out.item("  ", paint(DIM, "From now on it runs after the samples."));
    }
    how_to_repeat(out, submitted.again.as_ref());
}

/// Describes the input's size: the calls and their arguments for a function, or else its length.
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

/// Warns, and returns true, if a run that was stopped had printed a lot of debug output.
fn warn_of_printing(out: &mut Writer, outcome: &Outcome) -> bool {
    let printed = outcome.function.as_ref().map_or(0, |function| function.printed.length);
    let bytes = printed + outcome.stderr.length;
    let was_stopped = matches!(outcome.verdict, Verdict::TimeLimit | Verdict::OutputLimit);
    let is_much = was_stopped && bytes >= MUCH_PRINTING;
    if is_much {
        let headline = paint(WARN, format!("It printed {} or more of debug output.", size(bytes)));
        out.line(text![headline, " Printing takes time: take it out, and try again."]);
    }
    is_much
}

fn time_allowed(out: &mut Writer, outcome: &Outcome, time: Option<ScaledLimit>) {
    if let Some(time) = time
        && outcome.verdict == Verdict::TimeLimit
        && outcome.ending != Ending::Idle
    {
        out.item("  ", paint(DIM, scaled_limit(time)));
    }
}

fn how_to_repeat(out: &mut Writer, again: Option<&Rerun>) {
    if again.is_some() && out.surface() == Surface::Screen {
        return out.item("  ", paint(DIM, "[f] runs it again, [i] tries your own, [g] debugs it."));
    }
    let mut words = vec!["practice".to_string(), "test".to_string()];
    match again {
        Some(Rerun::Call(text)) => words.extend(option("--call", text)),
        Some(Rerun::Input(path)) => words.push(shown(path)),
        None => return,
    }
    out.verbatim(text!["  again: ", command_line(words).map(visible_lines)]);
}

/// Says what the submit recorded. After a solve, shows what an interviewer would ask next.
pub fn recorded(out: &mut Writer, recorded: &Recorded) {
    match recorded {
        Recorded::Nothing => out.line("\nThis attempt had ended, so nothing was recorded."),
        Recorded::StillOpen { mock_seconds_left } => mock::clock(out, *mock_seconds_left),
        Recorded::NewVersion { is_in_writeup: true } => {
            out.line("\nThis version is recorded, and is now the one in the write-up.")
        }
        Recorded::NewVersion { .. } => {
            out.line("\nThis version is recorded. The write-up keeps the faster one.")
        }
        Recorded::Solved { attempt, after, next } => {
            out.line(format!("\nSolved in {}.", time_and_help(attempt)));
            match after {
                AfterSolve::Ask(quiz) => questions::ask_complexity(out, quiz),
                AfterSolve::Tell(debrief) => questions::debrief(out, debrief),
                AfterSolve::Part(part) => part_solved(out, part),
            }
            next_steps(out, next);
        }
    }
}

fn time_and_memory(usage: Usage) -> String {
    format!("{:>9} {:>10}", ms(usage.cpu), memory(usage.memory_kib))
}
