//! `list`: the catalogue, and how things stand with each problem.

use std::io::IsTerminal;

use anyhow::Result;

use super::{Filter, Status, read_history};
use crate::catalogue::workspace::Workspace;
use crate::practice::folder::PracticeFolder;
use crate::practice::record;
use crate::report;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    filter: Filter,
    /// Only problems that you have never solved
    #[arg(long)]
    unsolved: bool,
    /// Only problems that are due for review
    #[arg(long)]
    due: bool,
    /// Show the topics of unsolved problems too, though they give the technique away
    #[arg(long)]
    topics: bool,
    /// Print one JSON document
    #[arg(long)]
    pub json: bool,
}

pub fn run(args: &Args) -> Result<Status> {
    let workspace = Workspace::find()?;
    let history = read_history(&PracticeFolder::of_user(&workspace)?)?;
    let (ledger, today) = (&history.ledger, record::today());
    let selection = workspace.everything()?;
    let errors: Vec<String> = selection.errors.iter().map(|error| format!("{error:#}")).collect();
    errors.iter().for_each(report::error);

    let mut problems = selection.problems;
    args.filter.check(&problems)?;
    problems.retain(|problem| {
        args.filter.admits(problem)
            && !(args.unsolved && ledger.is_solved(&problem.slug))
            && (!args.due || ledger.is_due(&problem.slug, today))
    });
    if args.json {
        report::catalogue::list_as_json(&problems, ledger, &errors);
    } else {
        problems.sort_by_key(|problem| problem.settings.level.unwrap_or(u8::MAX));
        let all_topics = args.topics || !std::io::stdout().is_terminal();
        report::catalogue::table(&problems, ledger, today, all_topics);
    }
    Ok(if errors.is_empty() { Status::Ok } else { Status::Unjudged })
}
