//! Explains why one run failed.

use clap::builder::styling::AnsiColor;
use similar::ChangeTag;

use super::call;
use super::format::{memory, ms, size};
use super::layout::block;
use super::text::{BOLD, DIM, GOOD, Text, paint, text};
use crate::calls::notation::Spelling;
use crate::catalogue::cases::{Case, Origin};
use crate::judge::compare::diff::{Diff, Row};
use crate::judge::function::Returned;
use crate::judge::{DEBUG_LINES_SHOWN, Evidence, Mistake, Outcome, Verdict};
use crate::language::Crash;
use crate::process::{Ending, Limits, OUTPUT_CAP_MIB};
use crate::support::text::escape::visible;
use crate::support::text::excerpt;

const LINES_SHOWN: usize = 14;

/// Returns a headline, and under it the input, the diff and stderr. For a function attempt, the
/// call and its results replace the input and the diff.
pub fn explain(solver: &str, place: &str, outcome: &Outcome, limits: Limits) -> Text {
    explain_with(solver, place, outcome, limits, &outcome.stderr.brief, LINES_SHOWN)
}

/// Like [`explain`], with values as stored cases have them. Scripts read this.
pub fn explain_for_json(solver: &str, place: &str, outcome: &Outcome, limits: Limits) -> Text {
    let mut outcome = outcome.clone();
    if let Some(call) = outcome.function.as_mut().and_then(|function| function.call.as_mut()) {
        call.notation.spelling = &Spelling::STORED;
    }
    explain(solver, place, &outcome, limits)
}

/// Like [`explain`], with more lines of debug output.
pub fn explain_at_length(solver: &str, place: &str, outcome: &Outcome, limits: Limits) -> Text {
    explain_with(solver, place, outcome, limits, &outcome.stderr.at_length, DEBUG_LINES_SHOWN)
}

/// Shows what a passing run printed: its debug output, and its answer to the user's own input.
pub fn printed(case: &Case, outcome: &Outcome) -> Vec<Text> {
    let mut lines = Vec::new();
    if case.origin == Origin::Own && outcome.function.is_none() {
        lines = block("output", head(&outcome.output, DEBUG_LINES_SHOWN));
    }
    if let Some(function) = &outcome.function {
        lines.extend(block("printed", function.printed.head(DEBUG_LINES_SHOWN)));
    }
    lines.extend(block("stderr", &outcome.stderr.at_length));
    lines
}

fn explain_with(
    solver: &str,
    place: &str,
    outcome: &Outcome,
    limits: Limits,
    stderr: &[String],
    printed_lines: usize,
) -> Text {
    let headline =
        format!("{solver}: {} on {place}{}", outcome.verdict.phrase(), cause(outcome, limits));
    let mut lines = vec![paint(BOLD, visible(headline))];
    let evidence = outcome.function.as_ref().and_then(|function| function.call.as_ref());
    let has_checker = matches!(outcome.mistake, Some(Mistake::Rejected(_)));
    match evidence {
        Some(evidence) => lines.extend(call::explain(evidence, has_checker)),
        None => lines.extend(block("input", head(&outcome.input, LINES_SHOWN))),
    }
    // Without the reference's result, only the answer's text shows what was expected.
    let needs_text = evidence.is_none_or(|evidence| evidence.expected.is_none());
    match &outcome.mistake {
        Some(Mistake::Differs(difference)) if needs_text => {
            lines.extend(diff(difference));
            if difference.only_extra_lines && outcome.function.is_none() {
                let advice =
                    "Only the extra lines are wrong. Print debug output to standard error.";
                lines.push(paint(DIM, format!("  {advice}")));
            }
        }
        Some(Mistake::Rejected(message)) if needs_text => {
            lines.extend(block("output", head(&outcome.output, LINES_SHOWN)));
            lines.extend(block("checker", message));
        }
        Some(Mistake::Rejected(message)) => {
            lines.extend(block("checker", message));
            let note = "  The checker reads the result as text, and counts as the statement does.";
            lines.push(paint(DIM, note));
        }
        _ => {}
    }
    if let Some(function) = &outcome.function {
        let printed = match outcome.verdict {
            Verdict::WrongAnswer => function.printed.head(printed_lines),
            _ => function.printed.both_ends(printed_lines),
        };
        lines.extend(block("printed", printed));
    }
    lines.extend(block("stderr", stderr));
    if let Some(note) = &outcome.form_note {
        lines.extend(note.lines().map(|line| text!["  ", visible(line)]));
    }
    Text::join(lines, "\n")
}

fn head(evidence: &Evidence, most: usize) -> Vec<String> {
    excerpt::head_of_longer(&evidence.start, evidence.length, most)
}

/// Returns the end of a headline: where the run failed, or by how much it passed a limit.
pub fn cause(outcome: &Outcome, limits: Limits) -> String {
    let Some(evidence) = outcome.function.as_ref().and_then(|function| function.call.as_ref())
    else {
        return cause_of_run(outcome, limits);
    };
    let cause = match (outcome.verdict, &evidence.returned) {
        (Verdict::WrongAnswer, Returned::Outputs(_) | Returned::Invalid(_)) => String::new(),
        (Verdict::WrongAnswer, _) => ": it ended the program, and returned nothing".to_string(),
        _ => cause_of_run(outcome, limits),
    };
    call::place(evidence) + &cause
}

pub(super) fn cause_of_run(outcome: &Outcome, limits: Limits) -> String {
    let Outcome { verdict, ending, usage, .. } = *outcome;
    let limit_ms = limits.cpu.as_millis();
    match (verdict, ending) {
        (Verdict::WrongAnswer, _) => match &outcome.mistake {
            Some(Mistake::Differs(Diff { line, column: 1, .. })) => format!(", line {line}"),
            Some(Mistake::Differs(Diff { line, column, .. })) => {
                format!(", line {line}, column {column}")
            }
            Some(Mistake::Rejected(_)) => ", says the checker".to_string(),
            _ => String::new(),
        },
        (Verdict::TimeLimit, Ending::Idle) => {
            format!(": it slept or waited for {:.1} s", usage.wall.as_secs_f64())
        }
        (Verdict::TimeLimit, Ending::OutOfTime) => {
            format!(": still running after {limit_ms} ms of CPU time")
        }
        (Verdict::TimeLimit, _) => {
            format!(": {} of CPU time, over the limit of {limit_ms} ms", ms(usage.cpu))
        }
        (Verdict::MemoryLimit, _) => cause_of_memory(outcome, limits.memory_mb),
        (Verdict::OutputLimit, Ending::TooMuchOutput) => {
            format!(": over the cap of {OUTPUT_CAP_MIB} MiB")
        }
        (Verdict::OutputLimit, _) => {
            format!(
                ": time ran out after {} of output, far more than the answer",
                size(outcome.output.length)
            )
        }
        _ if outcome.crash == Some(Crash::StackOverflow) => ": stack overflow".to_string(),
        _ => format!(": {ending}"),
    }
}

fn cause_of_memory(outcome: &Outcome, limit_mb: u64) -> String {
    let (peak_kib, runtime_mb) = (outcome.usage.memory_kib, outcome.runtime_memory_mb);
    if peak_kib > Some((limit_mb + runtime_mb) << 10) {
        let mut cause = format!(": {}, over the limit of {limit_mb} MiB", memory(peak_kib));
        if runtime_mb > 0 {
            cause += &format!(" plus {runtime_mb} MiB for the runtime");
        }
        cause
    } else if outcome.crash == Some(Crash::OutOfMemory) {
        format!(": an allocation failed; the limit is {limit_mb} MiB")
    } else {
        format!(": time ran out with its heap full; the limit is {limit_mb} MiB")
    }
}

fn diff(diff: &Diff) -> Vec<Text> {
    let mut width = 1;
    for row in &diff.rows {
        if let Row::Line { line, .. } = row {
            width = width.max(line.to_string().len());
        }
    }
    let mut lines = vec![paint(DIM, "  - expected, + actual")];
    for row in &diff.rows {
        lines.push(match row {
            Row::Line { tag, line, text } => {
                let text = format!("{tag} {text}");
                let text = match tag {
                    ChangeTag::Equal => text.into(),
                    ChangeTag::Delete => paint(GOOD, text),
                    ChangeTag::Insert => paint(AnsiColor::Red.on_default(), text),
                };
                text!["    ", paint(DIM, format!("{line:width$}")), " ", text]
            }
            Row::Cut(mark) => text![" ".repeat(width + 7), paint(DIM, mark)],
        });
    }
    if let Some(items) = &diff.unmatched {
        lines.extend(call::unmatched(items));
    }
    if let Some(order) = diff.order_needed {
        lines.extend(call::other_order(order, true));
    }
    lines
}
