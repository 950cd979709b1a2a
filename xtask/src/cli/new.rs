//! `new`: creates a draft problem.

use anyhow::{Result, ensure};

use super::Status;
use crate::authoring::new::complete::complete;
use crate::authoring::new::signature::Outline;
use crate::authoring::new::{self, Layout};
use crate::catalogue::settings::{AnyOrder, Settings};
use crate::catalogue::workspace::Workspace;
use crate::language::rust::cargo::Cargo;
use crate::report::{self, Writer};
use crate::support::files;
use crate::support::text::encoding::clean;

#[derive(clap::Args)]
pub struct Args {
    /// The problem's name, such as `two-sum`
    slug: String,
    /// Its title [default: made from the slug]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    title: Option<String>,
    /// Where it comes from
    #[arg(long, value_name = "URL")]
    source: Option<String>,
    /// Also make a library, a brute force and a generator; a problem that exists gets those it lacks
    #[arg(long)]
    full: bool,
    /// Make a problem whose cases are calls of this function or class, in Rust, Python or Java; `-` for standard input
    #[arg(long, value_name = "CODE")]
    signature: Option<String>,
    /// Accept the answer's list in any order; with `nested`, the lists within it too
    #[arg(long, value_name = "LISTS", requires = "signature")]
    #[arg(num_args = 0..=1, require_equals = true, default_missing_value = "outer")]
    any_order: Option<AnyOrder>,
}

pub fn run(out: &mut Writer, args: &Args) -> Result<Status> {
    let (workspace, slug) = (Workspace::find()?, &args.slug);
    let outline = args.signature.as_deref().map(read_outline).transpose()?;
    let mut settings = Settings { source: args.source.clone(), ..Settings::titled_after(slug) };
    settings.title = args.title.clone().or(settings.title);
    let layout = if args.full { Layout::Full } else { Layout::OneFile };

    let _lock = workspace.lock()?;
    if args.full && outline.is_none() && workspace.has_solver(slug) {
        ensure!(
            args.title.is_none() && args.source.is_none(),
            "{slug} exists, so set its title and source in its problem.toml"
        );
        let written = complete(&workspace, &workspace.problem(slug)?)?;
        report::authoring::completed(out, slug, &written);
    } else if let Some(outline) = outline {
        outline.configure(&mut settings, args.any_order)?;
        new::create_from_signature(&workspace, slug, &settings, &outline, layout)?;
        report::authoring::draft_from_signature(out, &workspace, slug, layout);
    } else {
        let pages = new::pages(settings.title.as_deref().unwrap_or(slug));
        new::create(&workspace, slug, &settings, &pages, layout)?;
        report::authoring::draft(out, &workspace, slug, layout);
    }
    Cargo::of(&workspace).update_lock_file();
    Ok(Status::Ok)
}

fn read_outline(code: &str) -> Result<Outline> {
    let bytes = if code == "-" { files::read_stdin()? } else { code.as_bytes().to_vec() };
    Outline::read(&String::from_utf8_lossy(&clean(&bytes)))
}
