//! The command line. Each command has a file with its arguments and a `run` function.

mod add;
mod bench;
mod bundle;
mod check;
mod completions;
mod import;
mod init;
mod list;
mod listen;
mod new;
mod options;
mod overrides;
mod practice;
mod remove;
mod rename;
mod run;
mod show;
mod stress;
mod test;
mod watch;
mod writeup;

use anyhow::Result;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::judge::suite::Results;
use crate::report::Writer;
use crate::report::json::Empty;

/// Whetstone: judge solutions, add problems, and practise for interviews
#[derive(Parser)]
#[command(name = "xtask", version, after_help = EXIT_CODES)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

/// Parses the arguments. A usage error, or `--help`, ends the program here.
pub fn parse(out: &Writer) -> Command {
    // For clap, a width of 0 means no wrapping.
    let matches = Cli::command().term_width(out.columns().unwrap_or(0)).get_matches();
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
    /// Make a workspace of your own, with no problems yet
    Init(init::Args),
    /// Make a problem, ready to fill in
    New(new::Args),
    /// Store one more case
    Add(add::Args),
    /// Take cases from a folder, a pasted page, or Competitive Companion's JSON
    Import(import::Args),
    /// Take problems from the Competitive Companion browser extension
    Listen(listen::Args),
    /// Give a problem another slug, with its solvers and its practice history
    Rename(rename::Args),
    /// Take a problem out; files that git could not restore are moved aside
    Remove(remove::Args),
    /// Print a solver as one Rust file, to paste into a judge
    Bundle(bundle::Args),
    /// Hunt for a small input on which solvers disagree
    Stress(stress::Args),
    /// Compare a problem's solvers by time and memory
    Bench(bench::Args),
    /// Print a Markdown page with a problem's notes, its solvers, and their time and memory
    Writeup(writeup::Args),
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
    pub fn run(&self, out: &mut Writer) -> Result<Status> {
        match self {
            Command::Test(args) => test::run(out, args),
            Command::Run(args) => run::run(out, args),
            Command::Init(args) => init::run(out, args),
            Command::Rename(args) => rename::run(out, args),
            Command::Remove(args) => remove::run(out, args),
            Command::Writeup(args) => writeup::run(out, args),
            Command::New(args) => new::run(out, args),
            Command::Add(args) => add::run(out, args),
            Command::Import(args) => import::run(out, args),
            Command::Listen(args) => listen::run(out, args),
            Command::Bundle(args) => bundle::run(out, args),
            Command::Stress(args) => stress::run(out, args),
            Command::Bench(args) => bench::run(out, args),
            Command::Check(args) => check::run(out, args),
            Command::List(args) => list::run(out, args),
            Command::Show(args) => show::run(out, args),
            Command::Practice(args) => args.run(out),
            Command::Completions(args) => completions::run(out, args, Cli::command()),
        }
    }

    /// Returns the JSON document to print after an error, or `None` without `--json`.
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

/// A command's exit code. Of two outcomes, the greater is reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Ok = 0,
    /// A solver failed, or a fault was found.
    Failed = 1,
    /// Something could not be judged.
    Unjudged = 2,
}

impl Status {
    pub fn of(results: &Results) -> Status {
        if !results.errors.is_empty() || results.solvers.is_empty() {
            Status::Unjudged
        } else if results.solvers.iter().any(|result| result.failed() > 0) {
            Status::Failed
        } else {
            Status::Ok
        }
    }
}
