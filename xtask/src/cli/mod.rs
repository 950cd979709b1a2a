//! The command line. Each command's own arguments stand in its file.

mod add;
mod bench;
mod bundle;
mod check;
mod completions;
mod examples;
mod filter;
mod form;
mod import;
mod jobs;
mod list;
mod listen;
mod load;
mod new;
mod overrides;
mod practice;
mod report_path;
mod run;
mod shard;
mod show;
mod status;
mod stress;
mod test;
mod typed;
mod watch;

use anyhow::Result;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::report::command_line::{command_line, option};
use crate::report::{self, json::Empty};
use filter::FilterArgs;
use jobs::Jobs;
use load::read_history;
use report_path::check_report_path;

pub use status::Status;

/// Whetstone: judge solutions, add problems, and practise for interviews
#[derive(Parser)]
#[command(name = "xtask", version, after_help = EXIT_CODES)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

/// The command that was asked for. A mistake, or `--help`, ends the program here.
pub fn parse() -> Command {
    // To clap a width of 0 means no wrapping.
    let matches = Cli::command().term_width(report::columns().unwrap_or(0)).get_matches();
    Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit()).command
}

const EXIT_CODES: &str =
    "Exit codes: 0 all is well; 1 a solver failed; 2 something could not be judged.";

#[derive(Subcommand)]
pub enum Command {
    /// Build every solver and judge it on every case
    Test(test::Args),
    /// Run one solver on a file or on standard input
    Run(run::Args),
    /// Make a problem, ready to fill in
    New(new::Args),
    /// Store one more case
    Add(add::Args),
    /// Take cases from a folder, pasted examples, or Competitive Companion's JSON
    Import(import::Args),
    /// Take problems from the Competitive Companion browser extension
    Listen(listen::Args),
    /// Print a solver as one Rust file, to paste into a judge
    Bundle(bundle::Args),
    /// Hunt for a small input on which solvers disagree
    Stress(stress::Args),
    /// Compare a problem's solvers by time and memory
    Bench(bench::Args),
    /// Prove that problems are sound
    Check(check::Args),
    /// List the problems, and how you stand with each
    List(list::Args),
    /// Print a problem's statement
    Show(show::Args),
    /// Practise for an interview
    Practice(practice::Args),
    /// Print a shell's completion script for an installed `xtask`
    Completions(completions::Args),
}

impl Command {
    pub fn run(&self) -> Result<Status> {
        match self {
            Command::Test(args) => test::run(args),
            Command::Run(args) => run::run(args),
            Command::New(args) => new::run(args),
            Command::Add(args) => add::run(args),
            Command::Import(args) => import::run(args),
            Command::Listen(args) => listen::run(args),
            Command::Bundle(args) => bundle::run(args),
            Command::Stress(args) => stress::run(args),
            Command::Bench(args) => bench::run(args),
            Command::Check(args) => check::run(args),
            Command::List(args) => list::run(args),
            Command::Show(args) => show::run(args),
            Command::Practice(args) => args.run(),
            Command::Completions(args) => completions::run(args, Cli::command()),
        }
    }

    /// With `--json`: the command's document as it is when nothing could be done.
    pub fn empty_document(&self) -> Option<Empty> {
        match self {
            Command::Test(args) if args.json => Some(Empty::RESULTS),
            Command::Stress(args) if args.json => Some(Empty::STRESS),
            Command::Bench(args) if args.json => Some(Empty::BENCH),
            Command::List(args) if args.json => Some(Empty::LIST),
            Command::Show(args) if args.json => Some(Empty::BARE),
            Command::Practice(args) => args.empty_document(),
            _ => None,
        }
    }
}
