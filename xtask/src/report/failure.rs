//! One failure, explained.

use clap::builder::styling::AnsiColor;
use similar::ChangeTag;

use super::style::{BOLD, DIM, GOOD, memory, ms, paint, size};
use crate::judge::compare::diff::Diff;
use crate::judge::{Outcome, Verdict};
use crate::language::CompileError;
use crate::process::{Ending, Limits, OUTPUT_CAP_MIB};
use crate::support::text::escape::{visible, visible_lines};

/// A headline, and under it the input, the diff and standard error.
pub fn explain(solver: &str, place: &str, outcome: &Outcome, limits: Limits) -> String {
    let headline =
        format!("{solver}: {} on {place}{}", outcome.verdict.phrase(), cause(outcome, limits));
    let mut lines = vec![paint(BOLD, visible(headline))];
    lines.extend(block("input", &outcome.input));
    lines.extend(outcome.diff.iter().flat_map(diff));
    lines.extend(block("output", &outcome.output));
    lines.extend(block("checker", &outcome.message));
    lines.extend(block("stderr", &outcome.stderr));
    lines.join("\n")
}

/// What follows the verdict in a headline: where, or by how much.
pub fn cause(outcome: &Outcome, limits: Limits) -> String {
    let Outcome { verdict, ending, usage, .. } = *outcome;
    let (limit_ms, limit_mb) = (limits.cpu.as_millis(), limits.memory_mb);
    match (verdict, ending) {
        (Verdict::WrongAnswer, _) => match outcome.diff {
            Some(Diff { line, column: 1, .. }) => format!(", line {line}"),
            Some(Diff { line, column, .. }) => format!(", line {line}, column {column}"),
            None => outcome.message.first().map_or(String::new(), |_| ", says the checker".into()),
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
        (Verdict::MemoryLimit, _) if usage.memory_kib > Some(limit_mb << 10) => {
            format!(": {}, over the limit of {limit_mb} MiB", memory(usage.memory_kib))
        }
        (Verdict::MemoryLimit, _) => format!(": an allocation failed; the limit is {limit_mb} MiB"),
        (Verdict::OutputLimit, Ending::TooMuchOutput) => {
            format!(": over the cap of {OUTPUT_CAP_MIB} MiB")
        }
        (Verdict::OutputLimit, _) => {
            format!(
                ": time ran out after {} of output, far more than the answer",
                size(outcome.output_bytes)
            )
        }
        _ => format!(": {ending}"),
    }
}

/// Lines that are escaped already, with a label beside the first.
pub fn block(label: &str, lines: &[String]) -> Vec<String> {
    let labels = std::iter::once(label).chain(std::iter::repeat(""));
    labels
        .zip(lines)
        .map(|(label, line)| format!("  {} {line}", paint(DIM, format!("{label:10}"))))
        .collect()
}

fn diff(diff: &Diff) -> Vec<String> {
    let width = diff.rows.iter().map(|row| row.line.to_string().len()).max().unwrap_or(1);
    let rows = diff.rows.iter().map(|row| {
        let text = format!("{} {}", row.tag, row.text);
        let text = match row.tag {
            ChangeTag::Equal => text,
            ChangeTag::Delete => paint(GOOD, text),
            ChangeTag::Insert => paint(AnsiColor::Red.on_default(), text),
        };
        format!("    {} {text}", paint(DIM, format!("{:width$}", row.line)))
    });
    std::iter::once(format!("  {}", paint(DIM, "- expected, + actual"))).chain(rows).collect()
}

/// The compiler's own drawing. Its colours pass; any other control code is escaped.
pub fn compile_error(solver: &str, CompileError(text): &CompileError) -> String {
    let mut pieces = text.trim_end().split("\x1b[");
    let mut drawn = visible_lines(pieces.next().unwrap_or_default());
    for piece in pieces {
        match piece.split_once('m') {
            Some((code, rest))
                if code.bytes().all(|byte| byte.is_ascii_digit() || byte == b';') =>
            {
                drawn += &format!("\x1b[{code}m{}", visible_lines(rest));
            }
            _ => drawn += &visible_lines(format!("\x1b[{piece}")),
        }
    }
    format!("{}\n{drawn}", paint(BOLD, format!("{}: compile error", visible(solver))))
}
