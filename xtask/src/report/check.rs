//! What `check` says.

use super::style::{BAD, DIM, GOOD, WARN, paint};
use super::{failure, item, line, verbatim};
use crate::authoring::check::Finding;
use crate::catalogue::problem::Problem;
use crate::catalogue::settings::Settings;
use crate::language::Language;
use crate::process::Limits;
use crate::support::text::escape::{visible, visible_lines};
use crate::support::text::names::count;

pub fn findings(problem: &Problem, findings: &[Finding]) {
    list(&problem.slug, findings, problem.settings.limits());
}

pub fn round_trip(language: Language, findings: &[Finding]) {
    let title = format!("the samples' values, to {} and back", language.name());
    list(&title, findings, Settings::default().limits());
}

pub fn skipped(language: Language, reason: &anyhow::Error) {
    item("skip  ", visible_lines(format!("{} ({reason:#})", language.name())));
}

fn list(title: &str, findings: &[Finding], limits: Limits) {
    let mark = if findings.iter().any(Finding::is_fault) {
        paint(BAD, "FAIL")
    } else {
        paint(GOOD, "ok  ")
    };
    line(format!("{mark}  {}", visible(title)));
    for finding in findings {
        let label = match finding {
            Finding::Note(_) => paint(DIM, "note:"),
            Finding::Skipped(_) => paint(WARN, "skipped:"),
            Finding::Fault(_) | Finding::Failure { .. } => paint(BAD, "fault:"),
        };
        let text = match finding {
            Finding::Note(text) | Finding::Skipped(text) | Finding::Fault(text) => {
                visible_lines(text)
            }
            Finding::Failure { solver, place, outcome } => {
                failure::explain(solver, place, outcome, limits)
            }
        };
        // Under the first line stands evidence, which wrapping would spoil.
        let mut lines = text.lines();
        item(&format!("      {label} "), lines.next().unwrap_or_default());
        for evidence in lines {
            verbatim(format!("      {evidence}"));
        }
    }
}

pub fn summary(sound: usize, faulty: usize) {
    if sound + faulty > 0 {
        line(format!("\n{} sound, {faulty} with faults", count(sound, "problem")));
    }
}
