//! What `check` says.

use super::style::{BAD, DIM, GOOD, paint};
use super::{failure, item, line, verbatim};
use crate::authoring::check::Finding;
use crate::catalogue::problem::Problem;
use crate::support::text::escape::{visible, visible_lines};
use crate::support::text::names::count;

pub fn findings(problem: &Problem, findings: &[Finding]) {
    let mark = if findings.iter().any(Finding::is_fault) {
        paint(BAD, "FAIL")
    } else {
        paint(GOOD, "ok  ")
    };
    line(format!("{mark}  {}", visible(&problem.slug)));
    for finding in findings {
        let label = if finding.is_fault() { paint(BAD, "fault:") } else { paint(DIM, "note:") };
        let text = match finding {
            Finding::Note(text) | Finding::Fault(text) => visible_lines(text),
            Finding::Failure { solver, place, outcome } => {
                failure::explain(solver, place, outcome, problem.settings.limits())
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
