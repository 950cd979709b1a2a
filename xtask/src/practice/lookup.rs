//! Finding a problem by its slug, or by a well-known problem that it is like.

use anyhow::Result;

use super::history::History;
use crate::catalogue::problem::Problem;
use crate::catalogue::workspace::Workspace;

pub struct Found {
    pub problem: Problem,
    /// If the name was no slug.
    pub likeness: Option<Likeness>,
}

pub struct Likeness {
    /// Of the well-known problem, as `like` spells it.
    pub title: String,
    /// The other problems that are like it.
    pub others: Vec<String>,
}

/// A slug wins. Of the problems that are like `name`, an unsolved one is taken: the one that
/// names it soonest in `like`, and then the easiest.
pub fn find(
    workspace: &Workspace,
    name: &str,
    history: impl FnOnce() -> Result<History>,
) -> Result<Found> {
    let error = match workspace.problem(name) {
        Ok(problem) => return Ok(Found { problem, likeness: None }),
        Err(error) if workspace.mentions(name) => return Err(error),
        Err(error) => error,
    };
    let mut alike = Vec::new();
    for problem in workspace.everything()?.problems {
        if let Some(place) = problem.settings.like.iter().position(|title| is_called(title, name)) {
            alike.push((place, problem));
        }
    }
    if alike.is_empty() {
        return Err(error);
    }
    let history = history()?;
    alike.sort_by_key(|(place, Problem { slug, settings, .. })| {
        (history.is_solved(slug), *place, settings.level.unwrap_or(u8::MAX))
    });
    let (place, problem) = alike.remove(0);
    let title = problem.settings.like[place].clone();
    let others = alike.into_iter().map(|(_, other)| other.slug).collect();
    Ok(Found { problem, likeness: Some(Likeness { title, others }) })
}

/// Only letters and digits count, so that `powx-n` finds "Pow(x, n)".
fn is_called(title: &str, name: &str) -> bool {
    let bare = |text: &str| text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    !bare(name).is_empty() && bare(title) == bare(name)
}
