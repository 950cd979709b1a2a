//! The command line. Each command's own arguments stand in its file.

use anyhow::Result;
use clap::{Parser, Subcommand};

use crate::commands::{self, Status};

/// Whetstone: judge solutions, add problems, and practise for interviews
#[derive(Parser)]
#[command(name = "xtask", version, after_help = EXIT_CODES)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

const EXIT_CODES: &str =
    "Exit codes: 0 all is well; 1 a solver failed; 2 something could not be judged.";

#[derive(Subcommand)]
pub enum Command {
    /// Build every solver and judge it on every case
    Test(commands::test::Args),
    /// Run one solver on a file or on standard input
    Run(commands::run::Args),
}

impl Command {
    pub fn run(&self) -> Result<Status> {
        match self {
            Command::Test(args) => commands::test::run(args),
            Command::Run(args) => commands::run::run(args),
        }
    }

    /// With `--json`: the command's document as it is when nothing could be done.
    pub fn empty_document(&self) -> Option<serde_json::Value> {
        match self {
            Command::Test(args) if args.json => Some(serde_json::json!({ "results": [] })),
            _ => None,
        }
    }
}
