//! Finding a problem by its slug, or by a well-known problem that it is like.

use anyhow::Result;

use super::history::History;
use crate::catalogue::problem::Problem;
use crate::catalogue::workspace::Workspace;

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

/// Finds the problem with the slug `name`, or else one that is like the title `name`. Among
/// several, it prefers an unsolved one, then one that lists the title earlier, then the easiest.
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
    let mut alike = Vec::new();
    for problem in workspace.everything()?.problems {
        if let Some(index) =
            problem.settings.like.iter().position(|title| title_matches(title, name))
        {
            alike.push((index, problem));
        }
    }
    if alike.is_empty() {
        return Err(error);
    }
    let history = history()?;
    alike.sort_by_key(|(index, Problem { slug, settings, .. })| {
        (history.is_solved(slug), *index, settings.level.unwrap_or(u8::MAX))
    });
    let (index, problem) = alike.remove(0);
    let title = problem.settings.like[index].clone();
    let others = alike.into_iter().map(|(_, other)| other.slug).collect();
    Ok(FoundProblem { problem, known_title: Some(KnownTitle { title, others }) })
}

/// Compares only letters and digits, so that `powx-n` finds "Pow(x, n)".
fn title_matches(title: &str, name: &str) -> bool {
    let bare = |text: &str| text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    !bare(name).is_empty() && bare(title) == bare(name)
}
