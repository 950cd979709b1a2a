//! `show`: a statement.

use std::io::IsTerminal;

use anyhow::Result;

use super::Status;
use crate::pages::Statement;
use crate::practice::desk::Desk;
use crate::practice::history::History;
use crate::report;
use crate::workspace::Workspace;

#[derive(clap::Args)]
pub struct Args {
    /// The problem
    slug: String,
    /// Show its topics even if it is unsolved, though they give the technique away
    #[arg(long)]
    topics: bool,
    /// Print one JSON document
    #[arg(long)]
    pub json: bool,
}

pub fn run(args: &Args) -> Result<Status> {
    let workspace = Workspace::find()?;
    let problem = workspace.problem(&args.slug)?;
    let statement = Statement::load(&problem)?;
    if args.json {
        report::json::print(&report::catalogue::statement_document(&problem, &statement));
        return Ok(Status::Ok);
    }
    let is_solved = || {
        let history = History::read(&Desk::of_user(&workspace)?.history_path());
        anyhow::Ok(history.inspect(report::practice::damage)?.ledger.is_solved(&problem.slug))
    };
    let topics = args.topics || !std::io::stdout().is_terminal() || is_solved()?;
    report::catalogue::statement(&problem, &statement, topics);
    Ok(Status::Ok)
}
