//! `add`: one more case.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};

use super::{Status, command_line, option};
use crate::catalogue::cases::store::{self, Stored};
use crate::catalogue::cases::{self, Case, Data};
use crate::catalogue::package::Binary;
use crate::catalogue::problem::Problem;
use crate::catalogue::workspace::Workspace;
use crate::judge::Verdict;
use crate::judge::compare::Comparison;
use crate::judge::programs::Programs;
use crate::report::{self, failure, progress};
use crate::support::files::{self, shown};
use crate::support::text::encoding::clean;

#[derive(clap::Args)]
pub struct Args {
    /// The problem
    slug: String,
    /// The case's input; `-` for standard input
    #[arg(long, value_name = "FILE")]
    input: PathBuf,
    /// Its answer [default: the one on which the problem's solvers agree]
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Its name; one that starts with `sample` is shown in practice [default: case-N]
    #[arg(long, value_name = "CASE")]
    name: Option<String>,
}

pub fn run(args: &Args) -> Result<Status> {
    let workspace = Workspace::find()?;
    let problem = workspace.problem(&args.slug)?;
    args.name.as_deref().map(store::check_name).transpose()?;
    let is_stdin = |path: &Path| path.as_os_str() == "-";
    ensure!(
        !is_stdin(&args.input) || !args.output.as_deref().is_some_and(is_stdin),
        "only one of --input and --output can be standard input"
    );
    let read = |path: &Path| -> Result<Vec<u8>> {
        let bytes = if is_stdin(path) { files::read_stdin() } else { files::read(path) }?;
        Ok(Comparison::of(&problem.settings).prepare(&bytes).into_owned())
    };

    let input = read(&args.input)?;
    let answer = match &args.output {
        Some(path) => read(path)?,
        None => match agreed_answer(&workspace, &problem, &input)? {
            Some(answer) => answer,
            None => return Ok(Status::Failed),
        },
    };
    let present = cases::find(&problem.dir).cases;
    let name = args.name.clone().unwrap_or_else(|| default_name(&problem.dir, &present, &input));
    let done = match store::store(&problem.dir, &present, &name, &input, &answer)? {
        Stored::New => "Stored",
        Stored::Already => "Already stored:",
    };
    let judge = [vec!["test".to_string(), problem.slug], option("--case", &name)].concat();
    report::plain(format!(
        "{done} {name} in {}. Judge it: {}",
        shown(&problem.dir),
        command_line(judge)
    ));
    Ok(Status::Ok)
}

/// The name of the case that has this input, or else the first free number.
fn default_name(dir: &Path, present: &[Case], input: &[u8]) -> String {
    let same = |case: &&Case| case.input.read().is_ok_and(|other| clean(&other) == clean(input));
    let is_free = |name: &String| {
        !dir.join(format!("{name}.in")).exists() && present.iter().all(|case| case.name != *name)
    };
    let known = present.iter().find(same).map(|case| case.name.clone());
    known.or_else(|| (1..).map(|n| format!("case-{n}")).find(is_free)).unwrap_or_default()
}

/// The reference's output if every solver bears it out. Otherwise says why not.
fn agreed_answer(
    workspace: &Workspace,
    problem: &Problem,
    input: &[u8],
) -> Result<Option<Vec<u8>>> {
    let Programs { rules, solvers, .. } =
        progress::during("building", || Programs::build(workspace, problem, Binary::is_solver))?;
    let input = Data::Bytes(input.to_vec());
    let mut answer = None;
    for solver in &solvers {
        let program = match &solver.program {
            Ok(program) => program,
            Err(error) => {
                report::verbatim(failure::compile_error(&solver.name, error));
                report::line("\nNothing was stored.");
                return Ok(None);
            }
        };
        let execution = rules.execute(program, &input)?;
        let answer = answer.get_or_insert_with(|| Data::Bytes(execution.run.stdout.clone()));
        let outcome = rules.assess(&execution, answer)?;
        if outcome.verdict == Verdict::TimeLimit && problem.is_too_slow(&solver.name) {
            bail!(
                "{} times out on this input, and stored cases have to pass with every solver; \
                   leave large inputs to the generator",
                solver.name
            );
        }
        if !outcome.passed() {
            report::line(failure::explain(&solver.name, "the new input", &outcome, rules.limits));
            report::plain(match outcome.verdict {
                Verdict::WrongAnswer => format!(
                    "\n{} and {} disagree, so nothing was stored. Give the right answer with --output.",
                    solvers[0].name, solver.name
                ),
                _ => "\nNothing was stored.".to_string(),
            });
            return Ok(None);
        }
    }
    if let [only] = &solvers[..] {
        report::warning(format!(
            "{} is the only solver, so nothing confirms its answer",
            only.name
        ));
    }
    answer.map(|answer| Ok(answer.read()?.into_owned())).transpose()
}
