//! `new`: creates a draft problem.

use anyhow::Result;

use super::Status;
use crate::authoring::new::signature::Outline;
use crate::authoring::new::{self, Layout};
use crate::catalogue::settings::{AnyOrder, Settings};
use crate::catalogue::workspace::Workspace;
use crate::report::{self, Writer};
use crate::support::files;
use crate::support::text::encoding::clean;

#[derive(clap::Args)]
pub struct Args {
    /// The problem's name, such as `two-sum`
    slug: String,
    /// Also make a library, a brute force and a generator, as the catalogue's problems have
    #[arg(long)]
    full: bool,
    /// Make a problem whose cases are calls of this Rust function or `impl`; `-` for standard input
    #[arg(long, value_name = "CODE")]
    signature: Option<String>,
    /// Accept the answer's list in any order; with `nested`, the lists within it too
    #[arg(long, value_name = "LISTS", requires = "signature")]
    #[arg(num_args = 0..=1, require_equals = true, default_missing_value = "outer")]
    any_order: Option<AnyOrder>,
}

pub fn run(out: &mut Writer, Args { slug, full, signature, any_order }: &Args) -> Result<Status> {
    let workspace = Workspace::find()?;
    let mut settings = Settings::titled_after(slug);
    let layout = if *full { Layout::Full } else { Layout::OneFile };
    if let Some(code) = signature {
        let outline = read_outline(code)?;
        outline.configure(&mut settings, *any_order)?;
        let lock = workspace.lock()?;
        new::create_from_signature(&workspace, slug, &settings, &outline, layout)?;
        drop(lock);
        report::authoring::draft_from_signature(out, &workspace, slug, layout);
        return Ok(Status::Ok);
    }

    let pages = new::pages(settings.title.as_deref().unwrap_or(slug));
    let lock = workspace.lock()?;
    new::create(&workspace, slug, &settings, &pages, layout)?;
    drop(lock);

    report::authoring::draft(out, &workspace, slug, layout);
    Ok(Status::Ok)
}

fn read_outline(code: &str) -> Result<Outline> {
    let bytes = if code == "-" { files::read_stdin()? } else { code.as_bytes().to_vec() };
    Outline::read(&String::from_utf8_lossy(&clean(&bytes)))
}
