//! `show`: a statement.

use std::io::IsTerminal;

use anyhow::Result;

use super::{Status, read_history};
use crate::catalogue::pages::Statement;
use crate::catalogue::workspace::Workspace;
use crate::report;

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
        report::catalogue::statement_as_json(&problem, &statement);
        return Ok(Status::Ok);
    }
    let topics = args.topics
        || !std::io::stdout().is_terminal()
        || read_history(&workspace)?.is_solved(&problem.slug);
    report::catalogue::statement(&problem, &statement, topics);
    Ok(Status::Ok)
}
