//! Finding a problem by its slug, or by a well-known problem that it is like.

use std::collections::BTreeSet;

use anyhow::{Result, bail};

use super::history::History;
use crate::catalogue::problem::Problem;
use crate::catalogue::workspace::Workspace;
use crate::support::text::names::{bare_title, first_few, is_part_of_title};

pub struct FoundProblem {
    pub problem: Problem,
    /// The well-known problem that the name matched, if the name was not a slug.
    pub known_title: Option<KnownTitle>,
}

pub struct KnownTitle {
    /// The well-known problem's title, as written in `like`.
    pub title: String,
    /// The slugs of the other problems that are like the well-known one.
    pub others: Vec<String>,
}

/// Finds the problem with the slug `name`, or else one that is like the title `name`, or else like
/// the only title of which `name` is a part.
pub fn find(
    workspace: &Workspace,
    name: &str,
    history: impl FnOnce() -> Result<History>,
) -> Result<FoundProblem> {
    let error = match workspace.problem(name) {
        Ok(problem) => return Ok(FoundProblem { problem, known_title: None }),
        Err(error) if workspace.mentions(name) => return Err(error),
        Err(error) => error,
    };
    let problems = workspace.everything()?.problems;
    let all_titles = problems.iter().flat_map(|problem| &problem.settings.like);
    let fitting = all_titles.clone().filter(|title| is_part_of_title(name, title));
    let fitting = Vec::from_iter(fitting.collect::<BTreeSet<_>>());
    let whole = fitting
        .iter()
        .min_by_key(|title| bare_title(title).len())
        .filter(|title| is_part_of_title(title, name));
    let title = match (whole, &fitting[..]) {
        (Some(title), _) | (None, [title]) => *title,
        (None, []) if all_titles.count() == 0 => return Err(error),
        (None, []) => bail!("{error:#}. No problem is like a well-known one of that name, either"),
        (None, _) => bail!("`{name}` could be {}; type more of it", first_few(&fitting)),
    };
    let mut alike = like(&problems, title, &history()?);
    let problem = alike.remove(0).clone();
    let (title, others) = (title.clone(), alike.into_iter().map(|it| it.slug.clone()).collect());
    Ok(FoundProblem { problem, known_title: Some(KnownTitle { title, others }) })
}

/// Returns the problems that are like a well-known one: the unsolved first, then those that list
/// the title earlier, then the easiest.
pub fn like<'a>(problems: &'a [Problem], title: &str, history: &History) -> Vec<&'a Problem> {
    let title = bare_title(title);
    let place =
        |problem: &Problem| problem.settings.like.iter().position(|it| bare_title(it) == title);
    let mut alike: Vec<&Problem> = problems.iter().filter(|it| place(it).is_some()).collect();
    alike.sort_by_key(|it| {
        (history.is_solved(&it.slug), place(it), it.settings.level.unwrap_or(u8::MAX))
    });
    alike
}
