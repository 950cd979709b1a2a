//! `practice`: a blank page, a clock, hidden tests, and the right problem tomorrow.

mod clock;
mod help;
mod mock;
mod start;
mod submit;
mod test;

use std::path::PathBuf;

use anyhow::{Context, Result, bail};

use super::{Status, catalogue, command_line, read_history};
use crate::catalogue::problem::Problem;
use crate::catalogue::workspace::Workspace;
use crate::judge::suite::{Results, SolverResult};
use crate::practice::attempt::{Attempt, State};
use crate::practice::folder::PracticeFolder;
use crate::practice::history::History;
use crate::practice::record::{self, Event, Record};
use crate::practice::stats::Stats;
use crate::report::{self, json::Empty};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Get a problem and a file to edit, or go back to one
    Start(start::Args),
    /// End the design, and start the implementation's clock
    Code,
    /// Run the samples or an input of your own, and show debug output
    Test(test::Args),
    /// Run the hidden cases
    Submit(Json),
    /// Get the next of three hints
    Hint,
    /// See the notes and the reference solver
    Reveal,
    /// Stop the clock until the next command
    Pause,
    /// Give the attempt up; its file stays
    Drop,
    /// Keep a line on what went wrong, to see after your next attempt
    Note {
        /// The note
        #[arg(required = true, allow_hyphen_values = true)]
        text: Vec<String>,
    },
    /// See what you have solved, how fast, and what is due
    Stats(Json),
    /// Two unseen problems against the clock, with no hints
    Mock(mock::Args),
}

#[derive(clap::Args)]
pub struct Json {
    /// Print one JSON document
    #[arg(long)]
    json: bool,
}

impl Command {
    pub fn run(&self) -> Result<Status> {
        let workspace = &Workspace::find()?;
        let session = Session { workspace, folder: PracticeFolder::of_user(workspace)? };
        match self {
            Command::Start(args) => start::run(&session, args),
            Command::Code => clock::code(&session),
            Command::Test(args) => test::run(&session, args),
            Command::Submit(Json { json }) => submit::run(&session, *json),
            Command::Hint => help::hint(&session),
            Command::Reveal => help::reveal(&session),
            Command::Pause => clock::pause(&session),
            Command::Drop => clock::give_up(&session),
            Command::Note { text } => help::note(&session, &text.join(" ")),
            Command::Stats(Json { json }) => stats(&session, *json),
            Command::Mock(args) => mock::run(&session, args),
        }
    }

    pub fn empty_document(&self) -> Option<Empty> {
        match self {
            Command::Start(args) if args.json => Some(Empty::START),
            Command::Test(test::Args { json: true, .. }) | Command::Submit(Json { json: true }) => {
                Some(Empty::RESULTS)
            }
            Command::Stats(Json { json: true }) => Some(Empty::BARE),
            _ => None,
        }
    }
}

struct Session<'a> {
    workspace: &'a Workspace,
    folder: PracticeFolder<'a>,
}

/// The attempt that commands act on, as it stands now.
struct Current {
    slug: String,
    attempt: Attempt,
}

impl Session<'_> {
    fn lock(&self) -> Result<History> {
        History::lock(&self.folder.history_path()).inspect(report::practice::damage)
    }

    /// The history, locked, and the attempt last started or resumed.
    fn current(&self) -> Result<(History, Current)> {
        let none = || format!("there is no attempt yet; begin with `{}`", practice("start"));
        anyhow::ensure!(self.folder.history_path().exists(), none());
        let history = self.lock()?;
        let slug = history.ledger.current.clone().with_context(none)?;
        let attempt = history.ledger.latest(&slug).with_context(none)?.at(record::now());
        Ok((history, Current { slug, attempt }))
    }

    /// The same, for a command that makes no sense once the attempt is over.
    fn open_attempt(&self) -> Result<(History, Current)> {
        let (history, current) = self.current()?;
        if !current.attempt.is_open() {
            let state = if current.attempt.state == State::Solved { "solved" } else { "dropped" };
            bail!("{} is {state}; go on with `{}`", current.slug, next_step(&history));
        }
        Ok((history, current))
    }

    fn problem_of(&self, Current { slug, .. }: &Current) -> Result<Problem> {
        anyhow::ensure!(
            self.workspace.mentions(slug),
            "your attempt is at {slug}, which is gone; its records stay. Go on with `{}`",
            practice("start")
        );
        self.workspace.problem(slug)
    }

    fn file_of(&self, Current { slug, attempt }: &Current) -> Result<PathBuf> {
        self.folder.path_of(&attempt.file).with_context(|| {
            format!(
                "the attempt's file {} is gone; `{}` gives a new one",
                attempt.file,
                command_line(["practice", "start", slug])
            )
        })
    }
}

impl Current {
    fn record(&self, event: Event) -> Record {
        Record::of_attempt(event, &self.slug, self.attempt.number)
    }
}

/// The command line of one of these commands.
fn practice(command: &str) -> String {
    command_line(["practice", command])
}

/// Back to an attempt that is still open, or on to a new one.
fn next_step(history: &History) -> String {
    command_line(["practice", "start"].into_iter().chain(history.ledger.open_problems().next()))
}

/// What is said when an attempt has ended, solved or not.
fn conclude(history: &mut History, slug: &str) -> Result<()> {
    report::practice::review(&history.ledger, slug, record::today());
    if !mock::end_if_over(history)? {
        report::plain(format!("\nNext: {}", next_step(history)));
    }
    Ok(())
}

/// The end of `test` and `submit`: the JSON document if it is wanted, and the exit code.
fn hand_in(result: SolverResult, json: bool) -> Status {
    let results = Results { solvers: vec![result], errors: Vec::new() };
    if json {
        report::json::print(&report::json::results(&results, &[]));
    }
    Status::of(&results)
}

fn stats(session: &Session, json: bool) -> Result<Status> {
    let history = read_history(&session.folder)?;
    let (problems, _) = catalogue(session.workspace)?;
    let stats = Stats::new(&problems, &history.ledger, record::today());
    if json {
        report::json::print(&stats)
    } else {
        report::stats::print(&stats)
    }
    Ok(Status::Ok)
}
