//! Finds the line at which a program is stuck, by asking its runtime for a stack trace.

use std::time::Duration;

use regex_lite::{Regex, escape};

use super::Rules;
use super::programs::Solver;
use crate::catalogue::cases::Data;

/// A sample takes far less than this, so the program is in its endless loop by then.
const TRACE_AFTER: Duration = Duration::from_millis(400);
const TIME_TO_PRINT: Duration = Duration::from_secs(2);

/// Runs the solver again on an input on which it timed out. Returns `None` if its runtime cannot
/// tell the line.
pub fn line(rules: &Rules, solver: &Solver, input: &Data) -> Option<usize> {
    let program = solver.program.as_ref().ok()?.traced_after(TRACE_AFTER)?;
    let mut rules = rules.clone();
    rules.limits.cpu = TRACE_AFTER + TIME_TO_PRINT;
    let execution = rules.execute(&program, input).ok()?;
    let stderr = execution.run.stderr.text();
    // The innermost frame comes first. The attempt's own debug output may precede the trace.
    let (_, trace) = stderr.rsplit_once("Timeout (")?;
    let frame = Regex::new(&format!(r#"{}(?::|", line )(\d+)"#, escape(&solver.name))).ok()?;
    frame.captures(trace)?[1].parse().ok()
}
