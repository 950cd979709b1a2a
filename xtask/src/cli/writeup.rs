//! `writeup`: prints a problem's page, from its crate and its notes.

use anyhow::{Result, ensure};

use super::{Status, bench};
use crate::authoring::solver::is_blank;
use crate::catalogue::package::Role;
use crate::catalogue::pages::{NOTES, Page};
use crate::catalogue::workspace::Workspace;
use crate::judge::programs::Programs;
use crate::report::{Writer, progress, writeup};
use crate::support::files::{self, shown};

#[derive(clap::Args)]
pub struct Args {
    /// The problem
    slug: String,
}

pub fn run(out: &mut Writer, Args { slug }: &Args) -> Result<Status> {
    out.reserve_stdout();
    let workspace = Workspace::find()?;
    let mut problem = workspace.problem(slug)?;
    ensure!(
        !problem.is_unwritten(),
        "{slug} is not solved yet; write {}",
        shown(&problem.reference().source)
    );
    // `new --full` leaves a brute force that may never be written.
    problem.package.binaries.retain(|it| {
        !matches!(it.role, Role::Approach(_)) || !is_blank(&it.source).unwrap_or(false)
    });
    let notes =
        Page::load(&problem.dir, NOTES)?.and_then(|page| page.without_empty_headings().body());
    let code = problem
        .package
        .solvers()
        .map(|it| files::read_text(&it.source))
        .collect::<Result<Vec<_>>>()?;

    let programs =
        progress::during("building", || Programs::build(&workspace, &problem, |_| true))?;
    let Some(figures) = bench::measure(out, &workspace, &problem, &programs, None, false)? else {
        return Ok(Status::Failed);
    };
    writeup::print(out, &writeup::problem_page(&problem, notes.as_deref(), &figures, &code));
    Ok(if figures.iter().any(|it| it.fault().is_some()) { Status::Failed } else { Status::Ok })
}
