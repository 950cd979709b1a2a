//! The index page that `list --markdown` prints. Its links start from the workspace's top folder.

use std::path::Path;

use super::catalogue::{level, status};
use super::writeup::{is_address, table};
use crate::authoring::solver::is_blank;
use crate::catalogue::package::Role;
use crate::catalogue::pages::STATEMENT;
use crate::catalogue::problem::Problem;
use crate::catalogue::workspace::Workspace;
use crate::practice::history::History;
use crate::support::text::escape::markdown;

pub fn page(workspace: &Workspace, problems: &[Problem], history: &History) -> String {
    let link_to = |text: &str, path: &Path| {
        let relative = path.strip_prefix(&workspace.root).unwrap_or(path);
        link(
            text,
            &relative.to_string_lossy().replace('\\', "/").replace('%', "%25").replace('#', "%23"),
        )
    };
    let mut rows = Vec::new();
    for problem @ Problem { slug, dir, package, settings, .. } in problems {
        // A write-up that was saved as README.md is the better page.
        let page =
            ["README.md", STATEMENT].map(|name| dir.join(name)).into_iter().find(|it| it.is_file());
        let title = match &settings.source {
            Some(source) if is_address(source) => link(problem.title(), source),
            _ => markdown(problem.title()),
        };
        let mut solvers = Vec::new();
        for solver in package.solvers().filter(|it| !is_blank(&it.source).unwrap_or(false)) {
            let name = if let Role::Approach(name) = &solver.role { name } else { "main" };
            solvers.push(link_to(name, &solver.source));
        }
        let is_practised = history.problems.contains_key(slug);
        rows.push(vec![
            link_to(slug, page.as_ref().unwrap_or(dir)),
            title,
            level(problem).unwrap_or_default(),
            markdown(&settings.topics.join(", ")),
            solvers.join(", "),
            if is_practised { status(problem, history) } else { String::new() },
        ]);
    }
    format!(
        "# Problems\n\n{}\n",
        table(&["problem", "title", "level", "topics", "solvers", "practice"], &rows)
    )
}

fn link(text: &str, target: &str) -> String {
    let encode = |letter: char| match letter {
        ' ' | '(' | ')' | '<' | '>' | '|' | '\\' | '"' | '\0'..='\x1f' => {
            format!("%{:02X}", letter as u8)
        }
        _ => letter.to_string(),
    };
    format!("[{}]({})", markdown(text), target.chars().map(encode).collect::<String>())
}
