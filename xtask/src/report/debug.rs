//! The output of `practice debug`, before and after the attempt runs.

use super::call;
use super::layout::block;
use super::text::{BOLD, DIM, Text, paint};
use super::writer::Writer;
use crate::practice::session::debug::{DebugRun, Debugged};
use crate::process::Ending;
use crate::support::text::escape::visible;

pub fn starting(out: &mut Writer, run: &DebugRun) {
    let mut place = run.case.clone();
    if let Some(index) = run.only_call {
        place += &format!(", call {}", index + 1);
    }
    if run.is_last_failure {
        place += " (the last failure)";
    }
    out.line(paint(BOLD, visible(format!("{} on {place}, with no limits", run.solver.name))));
    if let Some(calls) = &run.calls {
        let label = if calls.count == 1 { "call" } else { "calls" };
        out.verbatim(Text::join(block(label, call::listing(calls)), "\n"));
    }
    out.line(paint(DIM, "─".repeat(60)));
}

pub fn ended(out: &mut Writer, debugged: &Debugged) {
    out.line(paint(DIM, "─".repeat(60)));
    let lines = match (&debugged.call, &debugged.calls) {
        (Some(evidence), _) => call::results(evidence, false),
        (None, Some(calls)) => block("returned", call::listing(calls)),
        (None, None) => Vec::new(),
    };
    for text in lines {
        out.verbatim(text);
    }
    if debugged.ending != Ending::Exited(0) {
        out.line(format!("The run failed: {}.", debugged.ending));
    }
    match &debugged.debugger {
        Some(command) => {
            out.verbatim(format!("The same under a debugger:\n  {}", visible(command)))
        }
        None => out.line("To stop at a line and look around, put `breakpoint()` there."),
    }
}
