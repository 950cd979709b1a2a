//! `stress`: searches for a small input on which solvers disagree.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

use super::Status;
use super::options::{FormArgs, Jobs};
use crate::analysis::stress::{Counterexample, OtherSolver, Schedule, Stress, Until};
use crate::authoring::add;
use crate::catalogue::package::{Binary, Role};
use crate::catalogue::problem::Problem;
use crate::catalogue::workspace::Workspace;
use crate::cli::overrides::Overrides;
use crate::judge::oracle::Oracle;
use crate::judge::programs::Programs;
use crate::judge::solution;
use crate::report::commands::{command_line, option};
use crate::report::json::{self, Empty};
use crate::report::text::Text;
use crate::report::{self, Writer, compile_error, progress};
use crate::support::files::shown;

#[derive(clap::Args)]
pub struct Args {
    /// The problem
    slug: String,
    /// Try this file, in any language, instead of the problem's other solvers
    #[arg(long, value_name = "FILE")]
    solution: Option<PathBuf>,
    #[command(flatten)]
    form: FormArgs,
    /// The first run's seed; each further run takes the next
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// One SIZE for every run [default: growing from 1 to 100]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=100))]
    size: Option<u8>,
    /// Make this many runs unless one fails, however long it takes
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    runs: Option<u32>,
    /// Without --runs, stop after this long
    #[arg(long, value_name = "N", default_value_t = 10)]
    seconds: u32,
    /// Store the counterexample as a case
    #[arg(long)]
    save: bool,
    #[command(flatten)]
    jobs: Jobs,
    /// Print one JSON document
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    overrides: Overrides,
}

pub fn run(out: &mut Writer, args: &Args) -> Result<Status> {
    args.overrides.validate()?;
    let workspace = Workspace::find()?;
    let mut problem = workspace.problem(&args.slug)?;
    args.overrides.apply(&mut problem.settings);
    problem.require_generator()?;
    let wanted =
        |binary: &Binary| args.solution.is_none() || !matches!(binary.role, Role::Approach(_));
    let programs = progress::during("building", || {
        let mut programs = Programs::build(&workspace, &problem, wanted)?;
        if let Some(file) = &args.solution {
            programs.solvers.push(solution::for_problem(
                file,
                &workspace,
                &problem,
                args.form.get(),
            )?);
        }
        anyhow::Ok(programs)
    })?;
    ensure!(
        programs.solvers.len() > 1,
        "{0} has one solver and nothing to hold it against; write {1}, or name a --solution",
        problem.slug,
        shown(&problem.binary_path("brute"))
    );

    let mut others = Vec::new();
    for solver in &programs.solvers {
        match &solver.program {
            Ok(program) => {
                let small_only = args.solution.is_none() && problem.is_too_slow(&solver.name);
                others.push(OtherSolver { name: &solver.name, program, small_only });
            }
            Err(error) => {
                out.verbatim(compile_error::explain(&solver.name, error));
                if args.json {
                    json::print_error(
                        out,
                        Empty::STRESS,
                        &format!("{}: compile error", solver.name),
                    );
                }
                return Ok(Status::Failed);
            }
        }
    }
    others.remove(0);
    let oracle = Oracle::of(&programs)?.expect("required above");
    let stress =
        Stress { oracle, others, judge_reference: args.solution.is_none(), jobs: args.jobs.get() };

    let until = match args.runs {
        Some(runs) => Until::Runs(runs as usize),
        None => Until::Time(Duration::from_secs(args.seconds.into())),
    };
    report::stress::opening(out, &stress, until);
    let started = Instant::now();
    let found = progress::counting("hunting", args.runs.unwrap_or(0) as usize, |tick| {
        stress.run(Schedule { seed: args.seed, size: args.size, until }, tick)
    })?;

    let mut status = Status::Ok;
    if let Some(counterexample) = &found.counterexample {
        status = Status::Failed;
        let flags = [
            ("--seed", counterexample.recipe.seed),
            ("--size", counterexample.recipe.size.into()),
            ("--runs", 1),
        ];
        report::stress::counterexample(
            out,
            &stress,
            counterexample,
            found.runs,
            again(args, &flags),
        );
        if args.save {
            save(out, &workspace, &problem, counterexample)?;
        }
    } else {
        let mut flags = vec![("--seed", args.seed.wrapping_add(found.runs as u64))];
        flags.extend(args.size.map(|size| ("--size", size.into())));
        report::stress::nothing_found(out, &found, started.elapsed(), again(args, &flags));
    }
    if args.json {
        report::stress::as_json(out, &found);
    }
    Ok(status)
}

/// Returns the `stress` command with the same arguments, and these flags.
fn again(args: &Args, flags: &[(&str, u64)]) -> Text {
    let mut words = vec!["stress".to_string(), args.slug.clone()];
    if let Some(path) = &args.solution {
        words.extend(option("--solution", &path.to_string_lossy()));
    }
    for (flag, value) in flags {
        words.extend(option(flag, &value.to_string()));
    }
    words.extend(args.form.argument());
    words.extend(args.overrides.arguments());
    command_line(words)
}

fn save(
    out: &mut Writer,
    workspace: &Workspace,
    problem: &Problem,
    found: &Counterexample,
) -> Result<()> {
    let answer =
        found.expected.as_ref().context("no solver gave an answer, so there is no case to save")?;
    let name = format!("stress-{}-{}", found.recipe.seed, found.recipe.size);
    let added = add::case(workspace, problem, Some(name), &found.input, answer)?;
    report::stress::saved(out, &problem.dir.join(added.name + ".in"));
    Ok(())
}
