//! `run`: runs one solver on one input, without judging it.

use std::io::{Seek, Write};
use std::path::PathBuf;

use anyhow::Result;

use super::Status;
use crate::catalogue::cases::Data;
use crate::catalogue::workspace::Workspace;
use crate::judge::programs::Programs;
use crate::report::{Writer, compile_error, progress};

#[derive(clap::Args)]
pub struct Args {
    /// The problem
    slug: String,
    /// The input [default: standard input]
    file: Option<PathBuf>,
    /// A binary's name, or the bare approach such as `brute` [default: the reference]
    #[arg(long, value_name = "NAME")]
    solver: Option<String>,
}

pub fn run(out: &mut Writer, args: &Args) -> Result<Status> {
    out.reserve_stdout();
    let workspace = Workspace::find()?;
    let problem = workspace.problem(&args.slug)?;
    let name = &problem.solver(args.solver.as_deref())?.name;
    let Programs { rules, solvers, .. } = progress::during("building", || {
        Programs::build(&workspace, &problem, |binary| binary.name == *name)
    })?;
    let program = match &solvers[0].program {
        Ok(program) => program,
        Err(error) => {
            out.verbatim(compile_error::explain(name, error));
            return Ok(Status::Failed);
        }
    };

    let mut stdin = None;
    if let Some(path) = args.file.clone()
        && path.as_os_str() != "-"
    {
        let mut file = tempfile::tempfile()?;
        file.write_all(&rules.prepare(&Data::File(path))?.read()?)?;
        file.rewind()?;
        stdin = Some(file);
    }
    std::process::exit(program.exec_program(stdin, rules.limits.memory_mb)?)
}
