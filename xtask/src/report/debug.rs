//! What `practice debug` says before and after the attempt has the terminal.

use super::failure::block;
use super::style::{BOLD, DIM, paint};
use super::{call, line, verbatim};
use crate::practice::session::debug::{DebugRun, Debugged};
use crate::process::Ending;
use crate::support::text::escape::visible;

pub fn starting(run: &DebugRun) {
    let mut place = run.case.clone();
    if let Some(index) = run.only_call {
        place += &format!(", call {}", index + 1);
    }
    if run.is_last_failure {
        place += " (the last failure)";
    }
    line(paint(BOLD, visible(format!("{} on {place}, with no limits", run.solver.name))));
    if let Some(calls) = &run.calls {
        let label = if calls.count == 1 { "call" } else { "calls" };
        verbatim(block(label, &call::listing(calls)).join("\n"));
    }
    line(paint(DIM, "─".repeat(60)));
}

pub fn ended(debugged: &Debugged) {
    line(paint(DIM, "─".repeat(60)));
    let lines = match (&debugged.call, &debugged.calls) {
        (Some(evidence), _) => call::results(evidence, false),
        (None, Some(calls)) => block("returned", &call::listing(calls)),
        (None, None) => Vec::new(),
    };
    for text in lines {
        verbatim(text);
    }
    if debugged.ending != Ending::Exited(0) {
        line(format!("The run failed: {}.", debugged.ending));
    }
    match &debugged.debugger {
        Some(command) => verbatim(format!("The same under a debugger:\n  {}", visible(command))),
        None => line("To stop at a line and look around, put `breakpoint()` there."),
    }
}
