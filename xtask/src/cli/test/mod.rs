//! `test`: judges every solver on every case.

mod plan;
mod watch;

use std::path::PathBuf;
use std::time::Instant;

use anyhow::Result;

use super::Status;
use super::options::{FormArgs, Jobs, SelectArgs, Shard, check_report_path};
use crate::catalogue::cases::Case;
use crate::cli::overrides::Overrides;
use crate::judge::suite::{self, Results, SolverResult, Suite};
use crate::language::Language;
use crate::report::commands::{command_line, option};
use crate::report::text::Text;
use crate::report::{self, Writer, junit, progress};
use crate::support::files;
use plan::{RoundScope, TestPlan};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    select: SelectArgs,
    /// Only the case of this name or, if there is none, those that contain it
    #[arg(long, value_name = "TEXT")]
    case: Option<String>,
    #[arg(long, value_name = "FILE", help = solution_help())]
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

fn solution_help() -> String {
    let mut extensions: Vec<_> = Language::all().map(|it| format!(".{}", it.extension())).collect();
    let last = extensions.pop().unwrap_or_default();
    format!("Judge this instead: an executable, or a {} or {last} source", extensions.join(", "))
}

impl Args {
    fn is_standalone(&self) -> bool {
        self.solution.is_some() && self.cases.is_some() && self.select.slugs.is_empty()
    }
}

pub fn run(out: &mut Writer, args: &Args) -> Result<Status> {
    args.overrides.validate()?;
    if let Some(path) = &args.junit {
        check_report_path(path, "xml")?;
    }
    if args.watch { watch::run(out, args) } else { Ok(judge(out, args, &RoundScope::All).1) }
}

fn judge(out: &mut Writer, args: &Args, scope: &RoundScope) -> (Results, Status) {
    let started = Instant::now();
    let plan = progress::during("building", || TestPlan::make(args, scope));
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

    report::authoring::unused_files(out, &plan.unused_files);
    plan.warnings.iter().for_each(|warning| out.warning(warning));
    report::results::table(out, &results);
    report::results::skipped(out, &plan.skipped);
    report::results::failures(out, &results, |result, case| Some(again(args, result, case)));
    let mut status = Status::of(&results);
    match args.select.changed.as_ref().filter(|_| plan.is_unchanged && results.errors.is_empty()) {
        Some(revision) => {
            report::results::nothing_changed(out, revision);
            status = Status::Ok;
        }
        None => report::results::summary(out, &results, started.elapsed()),
    }
    if status == Status::Ok && args.solution.is_none() && args.case.is_none() {
        report::results::passing_drafts(out, &plan.drafts);
    }
    if args.json {
        out.json(&report::json::results(&results, &plan.skipped));
    }
    (results, status)
}

/// Returns the command that judges one case again.
fn again(args: &Args, result: &SolverResult, case: &Case) -> Text {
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
