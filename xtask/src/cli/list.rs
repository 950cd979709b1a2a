//! `list`: prints the problems, with the user's status on each.

use std::io::IsTerminal;

use anyhow::Result;

use super::Status;
use super::options::FilterArgs;
use super::practice::read_history;
use crate::catalogue::workspace::Workspace;
use crate::practice::record;
use crate::report::{self, Writer};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    filter: FilterArgs,
    /// Only the core: the problems to cover first, one for each pattern
    #[arg(long)]
    core: bool,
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

pub fn run(out: &mut Writer, args: &Args) -> Result<Status> {
    let workspace = Workspace::find()?;
    let history = read_history(out, &workspace)?;
    let (filter, today) = (args.filter.get(), record::today());
    let selection = workspace.everything()?;
    let errors: Vec<String> = selection.errors.iter().map(|error| format!("{error:#}")).collect();
    out.errors(&errors);

    let mut problems = selection.problems;
    filter.check(&problems)?;
    if args.core && problems.iter().any(|problem| problem.settings.core) {
        problems.retain(|problem| problem.settings.core);
    }
    problems.retain(|problem| {
        filter.matches(problem)
            && !(args.unsolved && history.is_solved(&problem.slug))
            && (!args.due || history.is_due(&problem.slug, today))
    });
    if args.json {
        report::catalogue::list_as_json(out, &problems, &history, &errors);
    } else {
        problems.sort_by_key(|problem| problem.settings.level.unwrap_or(u8::MAX));
        let all_topics = args.topics || !std::io::stdout().is_terminal();
        report::catalogue::table(out, &problems, &history, today, all_topics);
    }
    Ok(if errors.is_empty() { Status::Ok } else { Status::Unjudged })
}
