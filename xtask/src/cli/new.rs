//! `new`: a problem, ready to fill in.

use anyhow::Result;

use super::{Status, command_line};
use crate::authoring::new::{self, Layout};
use crate::catalogue::settings::Settings;
use crate::catalogue::workspace::Workspace;
use crate::report;
use crate::support::files::shown;

#[derive(clap::Args)]
pub struct Args {
    /// The problem's name, such as `two-sum`
    slug: String,
    /// Also make a library, a brute force and a generator, as the catalogue's problems have
    #[arg(long)]
    full: bool,
}

pub fn run(Args { slug, full }: &Args) -> Result<Status> {
    let workspace = Workspace::find()?;
    let settings = Settings::titled_after(slug);
    let pages = new::pages(settings.title.as_deref().unwrap_or(slug));
    let layout = if *full { Layout::Full } else { Layout::OneFile };
    new::create(&workspace, slug, &settings, &pages, layout)?;

    let (solver, dir) =
        (workspace.crate_dir(slug).join("src/main.rs"), workspace.problem_dir(slug));
    let add = command_line(["add", slug, "--name", "sample-1", "--input", "IN", "--output", "OUT"]);
    report::plain(format!(
        "Made the draft {slug}. Next:\n\
         \x20 1. store a case:   {add}\n\
         \x20 2. solve it in     {}\n\
         \x20 3. judge it:       {}\n\
         \x20 4. describe it in  {}, and remove `draft = true` from problem.toml there",
        shown(&solver) + if *full { ", with lib.rs and bin/ beside it" } else { "" },
        command_line(["test", slug]),
        shown(&dir),
    ));
    Ok(Status::Ok)
}
