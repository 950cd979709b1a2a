//! `practice debug`.

use anyhow::Result;

use super::{Status, ask};
use crate::practice::session::Session;
use crate::process::Ending;
use crate::report::{self, failure, progress::ProgressLine};

#[derive(clap::Args, Default)]
pub struct Args {
    /// A sample or another stored case [default: the last failure, else the first sample]
    case: Option<String>,
}

pub fn run(session: &mut Session, args: &Args) -> Result<Status> {
    let run = ask(session, |it| it.debug(args.case.as_deref(), &ProgressLine))?;
    let program = match &run.solver.program {
        Ok(program) => program,
        Err(error) => {
            report::verbatim(failure::compile_error(&run.solver.name, error));
            return Ok(Status::Failed);
        }
    };
    report::debug::starting(&run);
    let debugged = run.run(program)?;
    report::debug::ended(&debugged);
    Ok(if debugged.ending == Ending::Exited(0) { Status::Ok } else { Status::Failed })
}
