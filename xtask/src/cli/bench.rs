//! `bench`: what each approach costs.

use std::path::PathBuf;

use anyhow::{Result, bail};

use super::Status;
use crate::analysis::{bench, growth};
use crate::catalogue::cases::recipe::Recipe;
use crate::catalogue::cases::{self, Case};
use crate::catalogue::workspace::Workspace;
use crate::judge::oracle::Oracle;
use crate::judge::programs::Programs;
use crate::judge::solution;
use crate::judge::suite::{self, Suite};
use crate::report::bench::Entry;
use crate::report::{self, chart, progress};
use crate::support::files::{self, shown};
use crate::support::parallel;

/// With no generator, this many of the longest stored cases stand in.
const STORED_CASES_TIMED: usize = 3;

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
    /// Print one JSON document
    #[arg(long)]
    pub json: bool,
}

pub fn run(args: &Args) -> Result<Status> {
    let workspace = Workspace::find()?;
    let problem = workspace.problem(&args.slug)?;
    if args.growth {
        problem.require_generator()?;
    }
    args.svg.iter().try_for_each(|path| super::check_report_path(path, "svg"))?;
    let mut programs =
        progress::during("building", || Programs::build(&workspace, &problem, |_| true))?;
    if let Some(file) = &args.solution {
        programs.solvers.push(solution::for_problem(file, &workspace, &problem)?);
    }

    // A generated input's answer is the reference's, so first the stored ones vouch for that.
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
        report::results::failures(&results, |_, _| None);
        report::line("\nNothing was timed: a solver has to be right first.");
        if args.json {
            report::json::print(
                &serde_json::json!({ "solvers": [], "errors": ["a solver is wrong"] }),
            );
        }
        return Ok(Status::Failed);
    }

    let oracle = Oracle::of(&programs)?;
    let runnable: Vec<_> = programs.solvers.iter().flat_map(|solver| &solver.program).collect();
    let measure = |cases: Vec<Case>| {
        progress::counting("timing", 0, |tick| {
            bench::measure(&programs.rules, &runnable, &cases, tick)
        })
    };
    let largest = match &oracle {
        Some(oracle) => {
            Recipe::largest().map(|recipe| oracle.case(recipe)).collect::<Result<_>>()?
        }
        None => longest(stored[0].cases.clone()),
    };

    let largest = measure(largest)?;
    let mut growing = Vec::new();
    if let Some(oracle) = oracle.filter(|_| args.growth) {
        let cases = growth::SIZES.iter().map(|&size| oracle.case(Recipe { seed: 1, size }));
        growing = measure(cases.collect::<Result<_>>()?)?;
    }

    let entries = programs.solvers.iter().zip(&largest).enumerate();
    let entries: Vec<Entry> = entries
        .map(|(index, (solver, largest))| Entry {
            solver: &solver.name,
            largest,
            growing: growing.get(index),
        })
        .collect();
    report::bench::table(&entries, programs.rules.limits);
    if let Some(path) = &args.svg {
        let draw = if args.growth { chart::growth } else { chart::bars };
        files::replace(path, draw(problem.title(), &entries).as_bytes())?;
        report::plain(format!("Drew {}.", shown(path)));
    }
    if args.json {
        report::json::print(&report::bench::document(&entries));
    }
    Ok(if entries.iter().any(|entry| entry.fault().is_some()) {
        Status::Failed
    } else {
        Status::Ok
    })
}

fn longest(mut cases: Vec<Case>) -> Vec<Case> {
    cases.sort_by_cached_key(|case| std::cmp::Reverse(case.input.len()));
    cases.truncate(STORED_CASES_TIMED);
    cases
}
