//! `test`: every solver on every case.

mod plan;
mod watch;

use std::path::PathBuf;
use std::time::Instant;

use anyhow::Result;

use super::{Jobs, Status, check_report_path, command_line, option};
use crate::catalogue::cases::Case;
use crate::cli::form::FormArgs;
use crate::cli::overrides::Overrides;
use crate::cli::shard::Shard;
use crate::judge::suite::{self, Results, SolverResult, Suite};
use crate::report::{self, junit, progress};
use crate::support::files;
use plan::Plan;
use watch::Scope;

#[derive(clap::Args)]
pub struct Args {
    /// The problems to judge [default: all but the drafts]
    #[arg(value_name = "SLUG")]
    slugs: Vec<String>,
    /// Only the case of this name or, if there is none, those that contain it
    #[arg(long, value_name = "TEXT")]
    case: Option<String>,
    /// Judge this instead: an executable, or a .rs, .py, .cpp, .c, .java, .js or .go source
    #[arg(long, value_name = "FILE")]
    solution: Option<PathBuf>,
    #[command(flatten)]
    form: FormArgs,
    /// Take the cases from this folder; with --solution, no workspace is needed
    #[arg(long, value_name = "DIR")]
    cases: Option<PathBuf>,
    #[command(flatten)]
    jobs: Jobs,
    /// After each save, judge again what it affects
    #[arg(long, conflicts_with = "json")]
    watch: bool,
    /// Only the Ith of N shares of the problems, counted from 1
    #[arg(long, value_name = "I/N", conflicts_with_all = ["solution", "cases"])]
    shard: Option<Shard>,
    /// Also write the results to this file, as JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    /// Print one JSON document
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    overrides: Overrides,
}

impl Args {
    fn is_standalone(&self) -> bool {
        self.solution.is_some() && self.cases.is_some() && self.slugs.is_empty()
    }
}

pub fn run(args: &Args) -> Result<Status> {
    args.overrides.validate()?;
    if let Some(path) = &args.junit {
        check_report_path(path, "xml")?;
    }
    if args.watch { watch::run(args) } else { Ok(Status::of(&judge(args, &Scope::All))) }
}

fn judge(args: &Args, scope: &Scope) -> Results {
    let started = Instant::now();
    let plan = progress::during("building", || Plan::make(args, scope));
    let runs = plan.suites.iter().map(Suite::runs).sum();
    let mut results =
        progress::counting("judging", runs, |tick| suite::run(&plan.suites, args.jobs.get(), tick));
    results.errors.splice(0..0, plan.errors.iter().map(|error| format!("{error:#}")));

    if let Some(path) = &args.junit {
        let document = junit::document(&results, &plan.skipped);
        if let Err(error) = files::replace(path, document.as_bytes()) {
            results.errors.push(format!("{error:#}"));
        }
    }

    report::passed_over(&plan.passed_over);
    plan.warnings.iter().for_each(report::warning);
    report::results::table(&results);
    report::results::skipped(&plan.skipped);
    report::results::failures(&results, |result, case| Some(again(args, result, case)));
    report::results::summary(&results, started.elapsed());
    if Status::of(&results) == Status::Ok && args.solution.is_none() && args.case.is_none() {
        report::results::passing_drafts(&plan.drafts);
    }
    if args.json {
        report::json::print(&report::json::results(&results, &plan.skipped));
    }
    results
}

/// The command that judges one case again.
fn again(args: &Args, result: &SolverResult, case: &Case) -> String {
    let mut words = vec!["test".to_string()];
    if !args.is_standalone() {
        words.push(result.problem.clone());
    }
    for (flag, path) in [("--solution", &args.solution), ("--cases", &args.cases)] {
        if let Some(path) = path {
            words.extend(option(flag, &path.to_string_lossy()));
        }
    }
    words.extend(option("--case", &case.name));
    words.extend(args.form.argument());
    words.extend(args.overrides.arguments());
    command_line(words)
}
