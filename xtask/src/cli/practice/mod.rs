//! `practice`: a blank page, a clock, hidden tests, and the right problem tomorrow.

mod debug;
mod keyboard;
mod mock;
mod plan;
mod start;
mod statement_file;
mod test;
mod writeup;

use anyhow::Result;

use super::Status;
use crate::catalogue::workspace::Workspace;
use crate::judge::suite::Results;
use crate::language::Language;
use crate::practice::session::Session;
use crate::report::json::Empty;
use crate::report::progress::ProgressLine;
use crate::report::{self, practice};

#[derive(clap::Args)]
#[command(arg_required_else_help = !keyboard::is_possible(), after_help = KEYBOARD_MODE)]
pub struct Args {
    #[command(subcommand)]
    command: Option<Command>,
}

const KEYBOARD_MODE: &str = "On a terminal, with no command, single keys do all of this.";

impl Args {
    pub fn run(&self) -> Result<Status> {
        match &self.command {
            Some(command) => command.run(),
            None => keyboard::run(),
        }
    }

    pub fn empty_document(&self) -> Option<Empty> {
        self.command.as_ref()?.empty_document()
    }
}

#[derive(clap::Subcommand)]
pub enum Command {
    /// See what to do now, and why
    Today(Json),
    /// Get a problem and a file to edit, or go back to one
    Start(start::Args),
    /// End the design, and start the implementation's clock
    Code,
    /// Run the samples, or an input or a call of your own, and show debug output
    Test(test::Args),
    /// Run one case on the terminal with no limits, and get the debugger's command
    Debug(debug::Args),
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
        /// The note; with none, the problem's notes are listed
        #[arg(allow_hyphen_values = true)]
        text: Vec<String>,
    },
    /// Read your notes
    Notes {
        /// The problem [default: all]
        slug: Option<String>,
    },
    /// Print a page in Markdown about your last attempt
    Writeup {
        /// The problem [default: the current one]
        slug: Option<String>,
    },
    /// Make an accepted Rust attempt one of the problem's solvers
    Keep(writeup::KeepArgs),
    /// See what you have solved, how ready you are, and what is due
    Stats(Json),
    /// Two unseen problems against the clock, with no hints
    Mock(mock::Args),
    /// Set or see the interview's date and the minutes for each day
    Plan(plan::Args),
    /// Set or see the language of new attempts
    Lang {
        /// The language [default: show the one in use]
        #[arg(value_name = "LANG", ignore_case = true)]
        language: Option<Language>,
    },
}

#[derive(clap::Args)]
pub struct Json {
    /// Print one JSON document
    #[arg(long)]
    json: bool,
}

impl Command {
    pub fn run(&self) -> Result<Status> {
        let workspace = Workspace::find()?;
        let session = &mut Session::open(&workspace)?;
        match self {
            Command::Start(args) => start::run(session, args)?,
            Command::Code => practice::coding(&ask(session, Session::code)?.attempt),
            Command::Test(args) => return test::run(session, args),
            Command::Debug(args) => return debug::run(session, args),
            Command::Submit(Json { json }) => return submit(session, *json),
            Command::Hint => practice::hints(&ask(session, Session::hint)?),
            Command::Reveal => practice::revealed(&ask(session, Session::reveal)?),
            Command::Pause => practice::paused(&ask(session, Session::pause)?),
            Command::Drop => practice::dropped(&ask(session, Session::give_up)?),
            Command::Writeup { slug } => writeup::page(session, slug.as_deref())?,
            Command::Keep(args) => writeup::keep(session, args)?,
            Command::Notes { slug: None } => writeup::notes(&ask(session, Session::all_notes)?),
            Command::Notes { slug } => {
                writeup::notes(&ask(session, |it| it.notes(slug.as_deref()))?)
            }
            Command::Note { text } if text.is_empty() => {
                writeup::notes(&ask(session, |it| it.notes(None))?)
            }
            Command::Note { text } => {
                practice::noted(&ask(session, |it| it.note(&text.join(" ")))?)
            }
            Command::Stats(Json { json: true }) => {
                report::json::print(&ask(session, Session::stats)?)
            }
            Command::Stats(_) => report::stats::print(&ask(session, Session::stats)?),
            Command::Mock(args) => mock::run(session, args)?,
            Command::Today(Json { json }) => plan::today(session, *json)?,
            Command::Plan(args) => plan::run(session, args)?,
            Command::Lang { language } => plan::lang(session, *language)?,
        }
        Ok(Status::Ok)
    }

    pub fn empty_document(&self) -> Option<Empty> {
        match self {
            Command::Start(args) if args.json => Some(Empty::START),
            Command::Test(test::Args { json: true, .. }) => Some(Empty::RESULTS),
            Command::Submit(Json { json: true }) => Some(Empty::SUBMIT),
            Command::Today(Json { json: true }) => Some(Empty::TODAY),
            Command::Stats(Json { json: true }) => Some(Empty::BARE),
            _ => None,
        }
    }
}

/// Calls one of the session's methods, prints its warnings, and words a refusal.
pub(super) fn ask<'a, T>(
    session: &mut Session<'a>,
    method: impl FnOnce(&mut Session<'a>) -> Result<T>,
) -> Result<T> {
    let result = method(session);
    practice::warnings(session.take_warnings());
    result.map_err(practice::with_advice)
}

fn submit(session: &mut Session, json: bool) -> Result<Status> {
    let submitted = ask(session, |it| it.submit(&ProgressLine))?;
    report::submit::verdict(&submitted);
    report::submit::recorded(&submitted.recorded?);
    let results = Results { solvers: vec![submitted.judged.result], errors: Vec::new() };
    if json {
        let document = report::json::results(&results, &[]);
        report::json::print(&report::json::Submit { document, growth: submitted.growth });
    }
    Ok(Status::of(&results))
}
