//! `test`: every solver on every case.

mod plan;

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::Result;

use super::{Jobs, Status, check_report_path, command_line, option};
use crate::catalogue::cases::Case;
use crate::catalogue::workspace::Workspace;
use crate::cli::overrides::Overrides;
use crate::cli::shard::Shard;
use crate::judge::suite::{self, SolverResult, Suite};
use crate::report::{self, junit, progress};
use crate::support::files::{self, shown};
use crate::support::watch::Saves;
use plan::Plan;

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
    args.junit.iter().try_for_each(|path| check_report_path(path, "xml"))?;
    if args.watch { watch(args) } else { judge(args, None) }
}

/// Judges all that was asked for or, after a save, only what is `affected`.
fn judge(args: &Args, affected: Option<&BTreeSet<String>>) -> Result<Status> {
    let started = Instant::now();
    let plan = progress::during("building", || Plan::make(args, affected));
    let runs = plan.suites.iter().map(Suite::runs).sum();
    let mut results =
        progress::counting("judging", runs, |tick| suite::run(&plan.suites, args.jobs.get(), tick));
    results.errors.splice(0..0, plan.errors.iter().map(|error| format!("{error:#}")));

    if let Some(path) = &args.junit {
        let written = files::replace(path, junit::document(&results, &plan.skipped).as_bytes());
        results.errors.extend(written.err().map(|error| format!("{error:#}")));
    }

    report::passed_over(&plan.passed_over);
    report::results::table(&results);
    report::results::skipped(&plan.skipped);
    report::results::failures(&results, |result, case| Some(again(args, result, case)));
    report::results::summary(&results, started.elapsed());
    let status = Status::of(&results);
    if status == Status::Ok && args.solution.is_none() && args.case.is_none() {
        for path in &plan.drafts {
            report::plain(format!("To end the draft, remove `draft = true` from {}.", shown(path)));
        }
    }
    if args.json {
        report::json::print(&report::json::results(&results, &plan.skipped));
    }
    Ok(status)
}

fn watch(args: &Args) -> Result<Status> {
    let workspace = (!args.is_standalone()).then(Workspace::find).transpose()?;
    if let Some(workspace) = &workspace {
        // A broken problem may be mended by a save, but a mistyped one never.
        let mut unknown = args.slugs.iter().filter(|slug| !workspace.mentions(slug));
        unknown.try_for_each(|slug| workspace.problem(slug).map(drop))?;
    }
    let mut saves = Saves::new()?;
    let shared = workspace.iter().flat_map(|workspace| {
        ["crates", "problems", "Cargo.toml"].map(|name| workspace.root.join(name))
    });
    let own = args.cases.iter().chain(&args.solution).cloned();
    for path in shared.filter(|path| path.exists()).chain(own) {
        saves.watch(&path)?;
    }

    let mut affected = None;
    loop {
        // A report has to cover everything, or it would turn green while a problem still fails.
        judge(args, affected.as_ref().filter(|_| args.junit.is_none()))?;
        report::watching();
        let own_report = args.junit.as_ref().and_then(|path| path.canonicalize().ok());
        affected = loop {
            let owner = |path: &PathBuf| workspace.as_ref()?.owner_of(path);
            let saved = saves.wait()?;
            let saved = saved.iter().filter(|&path| Some(path) != own_report.as_ref());
            let slugs: Option<BTreeSet<String>> = saved.map(owner).collect();
            let asked_for = |slug: &String| {
                let mut named = args.slugs.iter().map(|named| named.trim_end_matches('/'));
                args.slugs.is_empty() || named.any(|named| named == slug)
            };
            if slugs.as_ref().is_none_or(|slugs| slugs.iter().any(asked_for)) {
                break slugs;
            }
        };
    }
}

/// The command that judges one case again.
fn again(args: &Args, result: &SolverResult, case: &Case) -> String {
    let mut words = vec!["test".to_string()];
    if !args.is_standalone() {
        words.push(result.problem.clone());
    }
    for (flag, path) in [("--solution", &args.solution), ("--cases", &args.cases)] {
        words.extend(path.iter().flat_map(|path| option(flag, &path.to_string_lossy())));
    }
    words.extend(option("--case", &case.name));
    words.extend(args.overrides.arguments());
    command_line(words)
}
