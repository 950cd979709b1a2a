//! `test`: every solver on every case.

use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Context, Result, anyhow, ensure};

use super::{Jobs, Status, command_line, option};
use crate::build::source;
use crate::cases::{self, Case};
use crate::files::{self, shown};
use crate::judge::Rules;
use crate::judge::lineup::{self, Solver};
use crate::judge::suite::{self, Sheet, Suite};
use crate::package::Binary;
use crate::report::{self, progress};
use crate::settings::{Overrides, Settings};
use crate::workspace::Workspace;

#[derive(clap::Args)]
pub struct Args {
    /// The problems to judge [default: all but the drafts]
    #[arg(value_name = "SLUG")]
    slugs: Vec<String>,
    /// Only the case of this name or, if there is none, those that contain it
    #[arg(long, value_name = "TEXT")]
    case: Option<String>,
    /// Judge this executable instead of the problem's solvers
    #[arg(long, value_name = "FILE")]
    solution: Option<PathBuf>,
    /// Take the cases from this folder; with --solution, no workspace is needed
    #[arg(long, value_name = "DIR")]
    cases: Option<PathBuf>,
    #[command(flatten)]
    jobs: Jobs,
    /// Print one JSON document
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    overrides: Overrides,
}

/// What there is to judge, and what stood in the way of more.
#[derive(Default)]
struct Plan {
    suites: Vec<Suite>,
    skipped: Vec<String>,
    errors: Vec<anyhow::Error>,
}

pub fn run(args: &Args) -> Result<Status> {
    args.overrides.validate()?;
    let started = Instant::now();
    let mut plan = Plan::default();
    let planned = progress::during("building", || match (&args.solution, &args.cases) {
        (Some(solution), Some(cases)) if args.slugs.is_empty() => {
            plan.standalone(args, solution, cases)
        }
        _ => plan.in_workspace(args),
    });
    plan.errors.extend(planned.err());

    let runs = plan.suites.iter().map(Suite::runs).sum();
    let mut results =
        progress::counting("judging", runs, |tick| suite::run(&plan.suites, args.jobs.get(), tick));
    results.errors.splice(0..0, plan.errors.iter().map(|error| format!("{error:#}")));

    report::results::table(&results);
    report::results::skipped(&plan.skipped);
    report::results::failures(&results, |sheet, case| Some(again(args, sheet, case)));
    report::results::summary(&results, started.elapsed());
    if args.json {
        report::json::print(&report::json::results(&results, &plan.skipped));
    }
    Ok(Status::of(&results))
}

impl Plan {
    fn standalone(&mut self, args: &Args, solution: &Path, dir: &Path) -> Result<()> {
        let mut cases = self.find_cases(dir);
        if let Some(text) = args.case.as_ref().filter(|_| !cases.is_empty()) {
            cases::filter(&mut [&mut cases], text)?;
        }
        if cases.is_empty() {
            return Ok(());
        }
        let mut settings = Settings::load(dir)?;
        args.overrides.apply(&mut settings);
        let solvers =
            vec![Solver { name: files::name(solution), program: source::build(solution)? }];
        let problem = files::name(&dir.canonicalize()?);
        self.suites.push(Suite { problem, rules: Rules::new(&settings), solvers, cases });
        Ok(())
    }

    fn in_workspace(&mut self, args: &Args) -> Result<()> {
        let one_slug = args.slugs.len() == 1;
        ensure!(one_slug || args.solution.is_none(), "--solution needs one SLUG, or --cases DIR");
        ensure!(one_slug || args.cases.is_none(), "--cases needs one SLUG, or --solution FILE");
        let workspace = Workspace::find()?;
        let selection = workspace.select(&args.slugs)?;
        (self.skipped, self.errors) = (selection.skipped, selection.errors);
        ensure!(
            !selection.problems.is_empty() || !self.errors.is_empty(),
            "there are no problems to judge"
        );

        let mut chosen = Vec::new();
        for mut problem in selection.problems {
            args.overrides.apply(&mut problem.settings);
            let cases = self.find_cases(args.cases.as_ref().unwrap_or(&problem.dir));
            chosen.push((problem, cases));
        }
        chosen.retain(|(_, cases)| !cases.is_empty());
        if let Some(text) = args.case.as_ref().filter(|_| !chosen.is_empty()) {
            cases::filter(
                &mut chosen.iter_mut().map(|(_, cases)| cases).collect::<Vec<_>>(),
                text,
            )?;
        }
        let (problems, cases): (Vec<_>, Vec<_>) =
            chosen.into_iter().filter(|(_, cases)| !cases.is_empty()).unzip();

        let wanted = |binary: &Binary| binary.is_solver() && args.solution.is_none();
        let lineups = lineup::build_all(&workspace, &problems, wanted)?;
        for ((problem, cases), lineup) in problems.into_iter().zip(cases).zip(lineups) {
            let Ok(mut lineup) = lineup.map_err(|error| self.errors.push(error)) else { continue };
            if let Some(file) = &args.solution {
                lineup.solvers =
                    vec![Solver { name: files::name(file), program: source::build(file)? }];
            }
            self.suites.push(Suite {
                problem: problem.slug,
                rules: lineup.rules,
                solvers: lineup.solvers,
                cases,
            });
        }
        Ok(())
    }

    fn find_cases(&mut self, dir: &Path) -> Vec<Case> {
        let found = match std::path::absolute(dir).context("the folder's name is empty") {
            Ok(dir) if dir.is_dir() => cases::find(&dir),
            _ => cases::Found {
                errors: vec![anyhow!("{} is not a folder", shown(dir))],
                ..Default::default()
            },
        };
        if found.cases.is_empty() && found.errors.is_empty() {
            self.errors
                .push(anyhow!("{} has no cases; a case is NAME.in with NAME.out", shown(dir)));
        }
        self.errors.extend(found.errors);
        found.cases
    }
}

/// The command that judges one case again.
fn again(args: &Args, sheet: &Sheet, case: &Case) -> String {
    let mut words = vec!["test".to_string()];
    if args.cases.is_none() || !args.slugs.is_empty() {
        words.push(sheet.suite.problem.clone());
    }
    for (flag, path) in [("--solution", &args.solution), ("--cases", &args.cases)] {
        words.extend(path.iter().flat_map(|path| option(flag, &path.to_string_lossy())));
    }
    words.extend(option("--case", &case.name));
    words.extend(args.overrides.arguments());
    command_line(words)
}
