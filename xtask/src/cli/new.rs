//! `new`: a problem, ready to fill in.

use anyhow::Result;

use super::{Status, command_line};
use crate::authoring::new::{self, Layout};
use crate::catalogue::settings::Settings;
use crate::catalogue::workspace::Workspace;
use crate::report;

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
    let lock = workspace.lock()?;
    new::create(&workspace, slug, &settings, &pages, layout)?;
    drop(lock);

    let add = command_line(["add", slug, "--name", "sample-1", "--input", "IN", "--output", "OUT"]);
    report::authoring::draft(&workspace, slug, layout, &add, &command_line(["test", slug]));
    Ok(Status::Ok)
}
