//! `add`: one more case.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use super::{Status, command_line, option};
use crate::authoring::add::{self, Answer};
use crate::catalogue::cases::store;
use crate::catalogue::package::Binary;
use crate::catalogue::problem::Problem;
use crate::catalogue::workspace::Workspace;
use crate::judge::compare::Comparison;
use crate::judge::programs::Programs;
use crate::report::{self, progress};
use crate::support::files;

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
    if let Some(name) = &args.name {
        store::check_name(name)?;
    }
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
    let added = add::case(&workspace, &problem, args.name.clone(), &input, &answer)?;
    let test = [vec!["test".to_string(), problem.slug], option("--case", &added.name)].concat();
    report::authoring::added(&added, &problem.dir, &command_line(test));
    Ok(Status::Ok)
}

/// The answer that every solver gives. If there is none, says why.
fn agreed_answer(
    workspace: &Workspace,
    problem: &Problem,
    input: &[u8],
) -> Result<Option<Vec<u8>>> {
    let programs =
        progress::during("building", || Programs::build(workspace, problem, Binary::is_solver))?;
    match add::ask_solvers(problem, &programs, input)? {
        Answer::Agreed(answer) => {
            if let [only] = &programs.solvers[..] {
                let name = &only.name;
                report::warning(format!(
                    "{name} is the only solver, so nothing confirms its answer"
                ));
            }
            return Ok(Some(answer));
        }
        Answer::Uncompiled { solver, error } => report::authoring::uncompiled(&solver, &error),
        Answer::Failed { solver, outcome } => {
            report::authoring::no_answer(&programs, &solver, &outcome)
        }
    }
    Ok(None)
}
