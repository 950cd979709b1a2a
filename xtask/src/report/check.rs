//! The output of `check`.

use super::failure;
use super::text::{BAD, DIM, GOOD, WARN, paint, text};
use super::writer::Writer;
use crate::authoring::check::Finding;
use crate::catalogue::problem::Problem;
use crate::catalogue::settings::Settings;
use crate::language::Language;
use crate::process::Limits;
use crate::support::text::escape::{visible, visible_lines};
use crate::support::text::names::count;

pub fn findings(out: &mut Writer, problem: &Problem, findings: &[Finding]) {
    list(out, &problem.slug, findings, problem.settings.limits());
}

pub fn round_trip(out: &mut Writer, language: Language, findings: &[Finding]) {
    let title = format!("the samples' values, to {} and back", language.name());
    list(out, &title, findings, Settings::default().limits());
}

pub fn skipped(out: &mut Writer, language: Language, reason: &anyhow::Error) {
    out.item("skip  ", visible_lines(format!("{} ({reason:#})", language.name())));
}

fn list(out: &mut Writer, title: &str, findings: &[Finding], limits: Limits) {
    let mark = if findings.iter().any(Finding::is_fault) {
        paint(BAD, "FAIL")
    } else {
        paint(GOOD, "ok  ")
    };
    out.line(text![mark, "  ", visible(title)]);
    for finding in findings {
        let label = match finding {
            Finding::Note(_) => paint(DIM, "note:"),
            Finding::Skipped(_) => paint(WARN, "skipped:"),
            Finding::Fault(_) | Finding::Failure { .. } => paint(BAD, "fault:"),
        };
        let text = match finding {
            Finding::Note(text) | Finding::Skipped(text) | Finding::Fault(text) => {
                visible_lines(text).into()
            }
            Finding::Failure { solver, place, outcome } => {
                failure::explain(solver, place, outcome, limits)
            }
        };
        // The lines after the first are evidence, and must not be wrapped.
        let mut lines = text.lines().into_iter();
        out.item(text!["      ", label, " "], lines.next().unwrap_or_default());
        for evidence in lines {
            out.verbatim(text!["      ", evidence]);
        }
    }
}

pub fn summary(out: &mut Writer, sound: usize, faulty: usize) {
    if sound + faulty > 0 {
        out.line(format!("\n{} sound, {faulty} with faults", count(sound, "problem")));
    }
}
