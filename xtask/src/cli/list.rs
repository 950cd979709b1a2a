//! `list`: prints the problems, with the user's status on each.

use std::io::IsTerminal;

use anyhow::Result;

use super::Status;
use super::options::FilterArgs;
use super::practice::read_history;
use crate::catalogue::problem::Problem;
use crate::catalogue::selection::Selector;
use crate::catalogue::workspace::Workspace;
use crate::practice::record;
use crate::report::{self, Writer};
use crate::support::text::names::natural;

#[derive(clap::Args)]
pub struct Args {
    /// Words to find in slugs, titles, numbers and well-known names; or patterns or paths
    #[arg(value_name = "TEXT")]
    words: Vec<String>,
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
    /// Show spoilers too: the topics of unsolved problems, and the later parts of tasks
    #[arg(long)]
    topics: bool,
    /// Print an index page with links, to keep in the workspace's top folder
    #[arg(long, conflicts_with = "json")]
    markdown: bool,
    /// Print one JSON document
    #[arg(long)]
    pub json: bool,
}

pub fn run(out: &mut Writer, args: &Args) -> Result<Status> {
    if args.markdown {
        out.reserve_stdout();
    }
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
    let is_wanted = search(&args.words, &workspace);
    let is_unknown = !args.words.is_empty() && !problems.iter().any(&is_wanted);
    problems.retain(|problem| {
        filter.matches(problem)
            && is_wanted(problem)
            && !(args.unsolved && history.is_solved(&problem.slug))
            && (!args.due || history.is_due(&problem.slug, today))
    });
    if args.json {
        report::catalogue::list_as_json(out, &problems, &history, &errors);
    } else if args.markdown {
        problems.sort_by_cached_key(|problem| natural(&problem.slug));
        out.document(report::index::page(&workspace, &problems, &history));
    } else if is_unknown {
        report::catalogue::not_found(out, &args.words.join(" "));
    } else {
        problems.retain(|problem| args.topics || !history.is_locked(problem));
        problems.sort_by_key(|problem| problem.settings.level.unwrap_or(u8::MAX));
        let all_topics = args.topics || !std::io::stdout().is_terminal();
        report::catalogue::table(out, &problems, &history, today, all_topics);
    }
    Ok(if errors.is_empty() { Status::Ok } else { Status::Unjudged })
}

/// Patterns and paths select as in `test`. Other words are one text to search for.
fn search(words: &[String], workspace: &Workspace) -> impl Fn(&Problem) -> bool {
    let selectors: Vec<Selector> = words.iter().map(|word| Selector::of(word, workspace)).collect();
    let is_plain = |(word, selector): (&String, &Selector)| matches!(selector, Selector::Slug(it) if it == word);
    let text = words.iter().zip(&selectors).all(is_plain).then(|| words.join(" "));
    // A shell expands a pattern to several slugs, but `two sum` is a title even if `sum` is a slug.
    let selects = text.is_none() || words.iter().all(|word| workspace.is_slug(word));
    move |problem| {
        selectors.is_empty()
            || selects && selectors.iter().any(|it| it.matches(&problem.slug))
            || text.as_ref().is_some_and(|text| problem.matches_search(text))
    }
}
