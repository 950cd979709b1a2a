//! The command line. Each command's own arguments stand in its file.

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};
use serde_json::{Value, json};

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
    /// Make a problem, ready to fill in
    New(commands::new::Args),
    /// Store one more case
    Add(commands::add::Args),
    /// Take cases from a folder, or from Competitive Companion's JSON
    Import(commands::import::Args),
    /// Take problems from the Competitive Companion browser extension
    Listen(commands::listen::Args),
    /// Print a solver as one Rust file, to paste into a judge
    Bundle(commands::bundle::Args),
    /// Hunt for a small input on which solvers disagree
    Stress(commands::stress::Args),
    /// Compare a problem's solvers by time and memory
    Bench(commands::bench::Args),
    /// Prove that problems are sound
    Check(commands::check::Args),
    /// List the problems, and how you stand with each
    List(commands::list::Args),
    /// Print a problem's statement
    Show(commands::show::Args),
    /// Practise for an interview
    #[command(subcommand)]
    Practice(commands::practice::Command),
    /// Print a shell's completion script for an installed `xtask`
    Completions(commands::completions::Args),
}

impl Command {
    pub fn run(&self) -> Result<Status> {
        match self {
            Command::Test(args) => commands::test::run(args),
            Command::Run(args) => commands::run::run(args),
            Command::New(args) => commands::new::run(args),
            Command::Add(args) => commands::add::run(args),
            Command::Import(args) => commands::import::run(args),
            Command::Listen(args) => commands::listen::run(args),
            Command::Bundle(args) => commands::bundle::run(args),
            Command::Stress(args) => commands::stress::run(args),
            Command::Bench(args) => commands::bench::run(args),
            Command::Check(args) => commands::check::run(args),
            Command::List(args) => commands::list::run(args),
            Command::Show(args) => commands::show::run(args),
            Command::Practice(command) => command.run(),
            Command::Completions(args) => commands::completions::run(args, Cli::command()),
        }
    }

    /// With `--json`: the command's document as it is when nothing could be done.
    pub fn empty_document(&self) -> Option<Value> {
        match self {
            Command::Test(args) if args.json => Some(json!({ "results": [] })),
            Command::Stress(args) if args.json => {
                Some(json!({ "runs": 0, "counterexample": null }))
            }
            Command::Bench(args) if args.json => Some(json!({ "solvers": [] })),
            Command::List(args) if args.json => Some(json!({ "problems": [] })),
            Command::Show(args) if args.json => Some(json!({})),
            Command::Practice(command) => command.empty_document(),
            _ => None,
        }
    }
}
