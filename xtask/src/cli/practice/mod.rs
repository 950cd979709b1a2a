//! `practice` and its subcommands.

mod keyboard;
mod plan;
mod questions;
mod start;
mod statement_file;
mod test;
mod writeup;

use anyhow::Result;

use super::Status;
use crate::catalogue::workspace::Workspace;
use crate::judge::Verdict;
use crate::judge::suite::Results;
use crate::language::Language;
use crate::practice::history::History;
use crate::practice::session::Session;
use crate::report::json::Empty;
use crate::report::progress::ProgressLine;
use crate::report::{self, Writer, practice};

#[derive(clap::Args)]
#[command(arg_required_else_help = !keyboard::is_available(), after_help = KEYBOARD_MODE)]
pub struct Args {
    #[command(subcommand)]
    command: Option<PracticeCommand>,
}

const KEYBOARD_MODE: &str = "On a terminal, with no command, single keys do all of this.";

impl Args {
    pub fn run(&self, out: &mut Writer) -> Result<Status> {
        match &self.command {
            Some(command) => command.run(out),
            None => keyboard::run(out),
        }
    }

    pub fn empty_document(&self) -> Option<Empty> {
        self.command.as_ref()?.empty_document()
    }
}

#[derive(clap::Subcommand)]
pub enum PracticeCommand {
    /// See what to do now, and why
    Today(JsonFlag),
    /// Read the lesson on a topic, or list the lessons
    Learn {
        /// The topic, or its first letters
        topic: Vec<String>,
    },
    /// Get a problem and a file to edit, or go back to one
    Start(start::Args),
    /// End the design, and start the implementation's clock
    Code,
    /// Run the samples and your saved tests, or an input or a call of your own
    Test(test::Args),
    /// Run one case on the terminal with no limits, and get the debugger's command
    Debug(test::DebugArgs),
    /// Run the hidden cases
    Submit(JsonFlag),
    /// State your accepted solution's complexity, and see the intended one
    Complexity(questions::ComplexityArgs),
    /// See the answers to the follow-up questions
    FollowUp,
    /// Review a problem in two minutes: name its technique and its time complexity
    Recall(questions::RecallArgs),
    /// Get the next of three hints
    Hint,
    /// See the notes and the reference solver
    Reveal,
    /// Stop the clock until the next command
    Pause,
    /// Give the attempt up; its file stays
    Drop,
    /// Keep a problem out of plans, mocks and reviews
    Skip {
        /// The problem [default: the current one; with --undo, the last one skipped]
        slug: Option<String>,
        /// Take it back into them
        #[arg(long)]
        undo: bool,
    },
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
    Stats(JsonFlag),
    /// Two unseen problems, or a task in parts, against the clock, with no hints
    Mock(start::MockArgs),
    /// Set or see the plan: the interview's date, the minutes, the level, your own list
    Plan(plan::Args),
    /// Set or see the language of new attempts
    Lang {
        /// The language [default: show the one in use]
        #[arg(value_name = "LANG", ignore_case = true)]
        language: Option<Language>,
    },
}

#[derive(clap::Args)]
pub struct JsonFlag {
    /// Print one JSON document
    #[arg(long)]
    json: bool,
}

impl PracticeCommand {
    pub fn run(&self, out: &mut Writer) -> Result<Status> {
        let workspace = Workspace::find()?;
        let session = &mut Session::open(&workspace)?;
        match self {
            Self::Start(args) => start::run(out, session, args)?,
            Self::Learn { topic } if topic.is_empty() => {
                call_and_report(out, session, Session::lessons, report::lessons::list)?
            }
            Self::Learn { topic } => {
                let learn = |it: &mut Session| it.learn(&topic.join(" "));
                call_and_report(out, session, learn, report::lessons::lesson)?
            }
            Self::Code => {
                let current = call_session(out, session, Session::code)?;
                practice::coding(out, &current.attempt)
            }
            Self::Test(args) => return test::run(out, session, args),
            Self::Debug(args) => return test::debug(out, session, args),
            Self::Submit(JsonFlag { json }) => return submit(out, session, *json),
            Self::Complexity(args) => questions::complexity(out, session, args)?,
            Self::FollowUp => {
                let section = call_session(out, session, Session::follow_ups)?;
                report::questions::follow_ups(out, &section)
            }
            Self::Recall(args) => return questions::recall(out, session, args),
            Self::Skip { slug, undo } => {
                let slug = call_session(out, session, |it| it.skip(slug.as_deref(), !undo))?;
                practice::skipped(out, &slug, !undo)
            }
            Self::Hint => call_and_report(out, session, Session::hint, practice::hints)?,
            Self::Reveal => call_and_report(out, session, Session::reveal, practice::revealed)?,
            Self::Pause => call_and_report(out, session, Session::pause, practice::paused)?,
            Self::Drop => call_and_report(out, session, Session::give_up, practice::dropped)?,
            Self::Writeup { slug } => writeup::page(out, session, slug.as_deref())?,
            Self::Keep(args) => writeup::keep(out, session, args)?,
            Self::Notes { slug } => writeup::notes(out, session, slug.as_deref())?,
            Self::Note { text } => writeup::note(out, session, text)?,
            Self::Stats(JsonFlag { json: true }) => {
                call_and_report(out, session, Session::stats, Writer::json)?
            }
            Self::Stats(_) => call_and_report(out, session, Session::stats, report::stats::print)?,
            Self::Mock(args) => start::mock(out, session, args)?,
            Self::Today(JsonFlag { json }) => plan::today(out, session, *json)?,
            Self::Plan(args) => plan::run(out, session, args)?,
            Self::Lang { language } => plan::lang(out, session, *language)?,
        }
        Ok(Status::Ok)
    }

    pub fn empty_document(&self) -> Option<Empty> {
        match self {
            Self::Start(args) if args.json => Some(Empty::START),
            Self::Test(test::Args { json: true, .. }) => Some(Empty::RESULTS),
            Self::Submit(JsonFlag { json: true }) => Some(Empty::SUBMIT),
            Self::Today(JsonFlag { json: true }) => Some(Empty::TODAY),
            Self::Recall(args) if args.json => Some(Empty::RECALL),
            Self::Stats(JsonFlag { json: true }) => Some(Empty::BARE),
            _ => None,
        }
    }
}

/// Calls one of the session's methods, prints its warnings, and adds advice to a refusal.
pub(super) fn call_session<'a, T>(
    out: &mut Writer,
    session: &mut Session<'a>,
    method: impl FnOnce(&mut Session<'a>) -> Result<T>,
) -> Result<T> {
    let result = method(session);
    practice::warnings(out, session.take_warnings());
    result.map_err(|error| practice::with_advice(out.surface(), error))
}

/// Calls one of the session's methods, and reports its result.
fn call_and_report<'a, T>(
    out: &mut Writer,
    session: &mut Session<'a>,
    method: impl FnOnce(&mut Session<'a>) -> Result<T>,
    report: fn(&mut Writer, &T),
) -> Result<()> {
    let result = call_session(out, session, method)?;
    report(out, &result);
    Ok(())
}

fn submit(out: &mut Writer, session: &mut Session, json: bool) -> Result<Status> {
    let submitted = call_session(out, session, |it| it.submit(&ProgressLine))?;
    report::submit::verdict(out, &submitted);
    report::submit::recorded(out, &submitted.recorded?);
    let mut own_tests = None;
    if submitted.verdict == Verdict::Accepted {
        let slug = &submitted.judged.result.problem;
        own_tests = call_session(out, session, |it| Ok(it.score_tests(slug)))?;
        own_tests.iter().for_each(|score| report::questions::test_score(out, score));
    }
    let results = Results { solvers: vec![submitted.judged.result], errors: Vec::new() };
    if json {
        let document = report::json::results(&results, &[]);
        out.json(&report::json::SubmitJson { document, growth: submitted.growth, own_tests });
    }
    Ok(Status::of(&results))
}

/// Reads the history for a command outside `practice`, and warns of damaged lines.
pub fn read_history(out: &mut Writer, workspace: &Workspace) -> Result<History> {
    let mut session = Session::open(workspace)?;
    let history = session.history()?;
    report::practice::warnings(out, session.take_warnings());
    Ok(history)
}
