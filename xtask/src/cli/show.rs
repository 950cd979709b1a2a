//! `show`: prints a problem's statement.

use std::io::IsTerminal;

use anyhow::Result;

use super::Status;
use super::practice::{call_session, read_history};
use crate::catalogue::pages::Statement;
use crate::catalogue::workspace::Workspace;
use crate::practice::lookup::{self, FoundProblem};
use crate::practice::session::Session;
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
    let topics = args.topics
        || !std::io::stdout().is_terminal()
        || read_history(out, &workspace)?.is_solved(&problem.slug);
    let calls =
        progress::during("building", || ExampleCalls::of(&workspace, &problem, &statement, None));
    report::catalogue::statement(out, &problem, &statement, calls.as_ref(), topics);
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
    let calls = session.current_calls(&statement, &ProgressLine)?;
    report::catalogue::statement(out, &problem, &statement, calls.as_ref(), topics);
    Ok(Status::Ok)
}
