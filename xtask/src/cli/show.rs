//! `show`: a statement.

use std::io::IsTerminal;

use anyhow::Result;

use super::practice::ask;
use super::{Status, read_history};
use crate::catalogue::pages::Statement;
use crate::catalogue::workspace::Workspace;
use crate::practice::lookup::{self, Found};
use crate::practice::session::Session;
use crate::practice::statement::AsCalls;
use crate::report;
use crate::report::progress::{self, ProgressLine};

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

pub fn run(args: &Args) -> Result<Status> {
    let workspace = Workspace::find()?;
    let Some(slug) = &args.slug else { return current(&workspace, args) };
    let Found { problem, likeness } = lookup::find(&workspace, slug, || read_history(&workspace))?;
    let statement = Statement::load(&problem)?;
    if args.json {
        report::catalogue::statement_as_json(&problem, &statement);
        return Ok(Status::Ok);
    }
    let topics = args.topics
        || !std::io::stdout().is_terminal()
        || read_history(&workspace)?.is_solved(&problem.slug);
    let calls = progress::during("building", || AsCalls::of(&workspace, &problem, &statement));
    report::catalogue::statement(&problem, &statement, calls.as_ref(), topics);
    if let Some(likeness) = &likeness {
        report::line("");
        report::catalogue::likeness(&problem, likeness);
    }
    Ok(Status::Ok)
}

fn current(workspace: &Workspace, args: &Args) -> Result<Status> {
    let session = &mut Session::open(workspace)?;
    let problem = ask(session, Session::current_problem)?;
    let statement = Statement::load(&problem)?;
    if args.json {
        report::catalogue::statement_as_json(&problem, &statement);
        return Ok(Status::Ok);
    }
    let topics = args.topics || session.history()?.is_solved(&problem.slug);
    let calls = session.current_calls(&statement, &ProgressLine)?;
    report::catalogue::statement(&problem, &statement, calls.as_ref(), topics);
    Ok(Status::Ok)
}
