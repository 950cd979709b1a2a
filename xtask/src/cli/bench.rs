//! `bench`: measures the time and memory of each solver.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use super::Status;
use super::options::{FormArgs, check_report_path};
use crate::analysis::bench::{self, BenchResult};
use crate::analysis::solve_time;
use crate::catalogue::cases;
use crate::catalogue::problem::Problem;
use crate::catalogue::workspace::Workspace;
use crate::judge::programs::Programs;
use crate::judge::solution;
use crate::judge::suite::{self, Suite};
use crate::report::json::{self, Empty};
use crate::report::{self, Writer, chart, progress};
use crate::support::{files, parallel};

#[derive(clap::Args)]
pub struct Args {
    /// The problem
    slug: String,
    /// Also measure how time grows with the input's length
    #[arg(long)]
    growth: bool,
    /// Draw a chart in this file
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Measure this file too, in any language
    #[arg(long, value_name = "FILE")]
    solution: Option<PathBuf>,
    #[command(flatten)]
    form: FormArgs,
    /// Print one JSON document
    #[arg(long)]
    pub json: bool,
}

pub fn run(out: &mut Writer, args: &Args) -> Result<Status> {
    let workspace = Workspace::find()?;
    let problem = workspace.problem(&args.slug)?;
    if args.growth {
        problem.require_generator()?;
    }
    if let Some(path) = &args.svg {
        check_report_path(path, "svg")?;
    }
    let mut programs =
        progress::during("building", || Programs::build(&workspace, &problem, |_| true))?;
    if let Some(file) = &args.solution {
        programs.solvers.push(solution::for_problem(file, &workspace, &problem, args.form.get())?);
    }

    let Some(entries) =
        measure(out, &workspace, &problem, &programs, args.solution.as_deref(), args.growth)?
    else {
        if args.json {
            json::print_error(out, Empty::BENCH, "a solver is wrong");
        }
        return Ok(Status::Failed);
    };
    report::bench::table(out, &entries, programs.rules.limits);
    if let Some(path) = &args.svg {
        let draw = if args.growth { chart::growth } else { chart::bars };
        files::replace(path, draw(problem.title(), &entries).as_bytes())?;
        report::bench::chart_saved(out, path);
    }
    if args.json {
        report::bench::as_json(out, &entries);
    }
    let any_fault = entries.iter().any(|entry| entry.fault().is_some());
    Ok(if any_fault { Status::Failed } else { Status::Ok })
}

/// Verifies the solvers, and times them. If one is wrong, reports that and returns `None`. The last
/// solver is the user's `file`, if there is one.
pub(super) fn measure<'a>(
    out: &mut Writer,
    workspace: &Workspace,
    problem: &Problem,
    programs: &'a Programs,
    file: Option<&Path>,
    with_growth: bool,
) -> Result<Option<Vec<BenchResult<'a>>>> {
    // The reference supplies the answers to generated inputs, so it must pass the stored cases first.
    let cases = cases::all_in(&problem.dir)?;
    let Programs { rules, solvers, .. } = programs.clone();
    let stored = [Suite { problem: problem.slug.clone(), rules, solvers, cases }];
    let results = progress::counting("verifying", stored[0].runs(), |tick| {
        suite::run(&stored, parallel::cores(), tick)
    });
    if let Some(error) = results.errors.first() {
        bail!("{error}");
    }
    if results.solvers.iter().any(|result| result.is_wrong()) {
        report::bench::nothing_timed(out, &results);
        return Ok(None);
    }

    let mut entries = progress::counting("timing", 0, |tick| {
        bench::measure(programs, &stored[0].cases, with_growth, tick)
    })?;
    let sources = problem.package.solvers().map(|solver| &*solver.source).chain(file);
    progress::during("timing", || {
        for (entry, source) in entries.iter_mut().zip(sources) {
            // A solver that cannot be built as a function still has its other figures.
            let measure = |input| solve_time::measure(workspace, problem, source, input).ok()?;
            entry.in_solve = entry.slowest_input.as_ref().and_then(measure);
        }
    });
    Ok(Some(entries))
}
