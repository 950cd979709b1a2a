//! `completions`: prints a shell's completion script.

use anyhow::Result;
use clap_complete::Shell;

use super::Status;
use crate::report::Writer;

#[derive(clap::Args)]
pub struct Args {
    /// The shell
    shell: Shell,
}

pub fn run(out: &mut Writer, args: &Args, mut command: clap::Command) -> Result<Status> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command, "xtask", &mut script);
    out.document(script);
    Ok(Status::Ok)
}
