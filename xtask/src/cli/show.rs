//! `show`: prints a problem's statement.

use std::io::IsTerminal;

use anyhow::{Result, bail};

use super::Status;
use super::practice::{call_session, read_history};
use crate::catalogue::pages::Statement;
use crate::catalogue::workspace::Workspace;
use crate::language::Language;
use crate::practice::lookup::{self, FoundProblem};
use crate::practice::session::Session;
use crate::practice::session::refusal::Refusal;
use crate::practice::statement::ExampleCalls;
use crate::report::progress::{self, ProgressLine};
use crate::report::{self, Writer};

#[derive(clap::Args)]
pub struct Args {
    /// The problem [default: the current attempt's, as that attempt sees it]
    slug: Option<String>,
    /// Show its topics even if it is unsolved, though they give the technique away
    #[arg(long)]
    topics: bool,
    /// Show the input and the output of a whole program, in place of the function
    #[arg(long)]
    program: bool,
    /// Print one JSON document
    #[arg(long)]
    pub json: bool,
}

pub fn run(out: &mut Writer, args: &Args) -> Result<Status> {
    let workspace = Workspace::find()?;
    let Some(slug) = &args.slug else { return current(out, &workspace, args) };
    let FoundProblem { problem, known_title } =
        lookup::find(&workspace, slug, || read_history(out, &workspace))?;
    let statement = Statement::load(&problem)?;
    if args.json {
        report::catalogue::statement_as_json(out, &problem, &statement);
        return Ok(Status::Ok);
    }
    let mut topics = args.topics || !std::io::stdout().is_terminal();
    if !topics {
        let history = read_history(out, &workspace)?;
        if history.is_locked(&problem) {
            bail!("{}; to read it anyway, add --topics", Refusal::locked(&problem, &history));
        }
        topics = history.is_solved(&problem.slug);
    }
    // Only a statement with Constraints can do without its Input and Output.
    let mut language = None;
    if statement.has_constraints() {
        let stored = Session::open(&workspace)?.stored_language()?;
        language = Some(stored.unwrap_or(Language::Rust));
    }
    let mut calls = None;
    if !args.program && language.is_none_or(Language::has_functions) {
        let list = || ExampleCalls::of(&workspace, &problem, &statement, language);
        calls = progress::during("building", list);
    }
    report::catalogue::statement(out, &problem, &statement, calls.as_ref(), topics);
    if language.is_some() && calls.is_some_and(|it| !it.notation.signature.uses_notation) {
        report::catalogue::as_program(out, &problem);
    }
    if let Some(known_title) = &known_title {
        out.line("");
        report::catalogue::known_title(out, &problem, known_title);
    }
    Ok(Status::Ok)
}

fn current(out: &mut Writer, workspace: &Workspace, args: &Args) -> Result<Status> {
    let session = &mut Session::open(workspace)?;
    let problem = call_session(out, session, Session::current_problem)?;
    let statement = Statement::load(&problem)?;
    if args.json {
        report::catalogue::statement_as_json(out, &problem, &statement);
        return Ok(Status::Ok);
    }
    let topics = args.topics || session.history()?.is_solved(&problem.slug);
    let calls =
        if args.program { None } else { session.current_calls(&statement, &ProgressLine)? };
    report::catalogue::statement(out, &problem, &statement, calls.as_ref(), topics);
    Ok(Status::Ok)
}
