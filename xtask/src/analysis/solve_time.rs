//! The time that a Rust solver spends in its function, apart from parsing and printing.

use std::path::Path;
use std::time::Duration;

use anyhow::Result;

use crate::calls::Signature;
use crate::catalogue::cases::Data;
use crate::catalogue::problem::Problem;
use crate::catalogue::workspace::Workspace;
use crate::judge::function::Recording;
use crate::judge::{Form, solution};
use crate::language::Language;
use crate::process;
use crate::support::files;

const RUNS: usize = 5;

/// Returns the median over a few runs on `input`, or `None` if `source` is no Rust function.
pub fn measure(
    workspace: &Workspace,
    problem: &Problem,
    source: &Path,
    input: &Data,
) -> Result<Option<Duration>> {
    if Language::of(source) != Some(Language::Rust) || Signature::of(problem).is_err() {
        return Ok(None);
    }
    let solver = solution::for_problem(source, workspace, problem, Some(Form::Function))?;
    let Some((program, bridge)) =
        solver.program.as_ref().ok().and_then(|it| Some((it, it.bridge.as_ref()?)))
    else {
        return Ok(None);
    };
    let recording = Recording::of(bridge, input)?;
    let mut times = Vec::new();
    for _ in 0..RUNS {
        let nanoseconds = process::with_worker(|worker| {
            let (results, time) = (worker.write("results", b"")?, worker.write("time", b"")?);
            let paths = [&recording.arguments, &results, &time].map(Into::into);
            program.run(worker, &paths, None, problem.settings.limits())?;
            files::read_text(&time)
        })?;
        let Ok(nanoseconds) = nanoseconds.trim().parse() else { return Ok(None) };
        times.push(Duration::from_nanos(nanoseconds));
    }
    times.sort();
    Ok(Some(times[RUNS / 2]))
}
