//! `remove`: takes a problem out of the workspace.

use anyhow::Result;

use super::Status;
use crate::authoring::remove::remove;
use crate::catalogue::workspace::Workspace;
use crate::language::rust::cargo::Cargo;
use crate::report::{self, Writer};

#[derive(clap::Args)]
pub struct Args {
    /// The problem
    slug: String,
}

pub fn run(out: &mut Writer, args: &Args) -> Result<Status> {
    let (workspace, slug) = (Workspace::find()?, args.slug.trim_end_matches('/'));
    let _lock = workspace.lock()?;
    let aside = remove(&workspace, slug)?;
    Cargo::of(&workspace).update_lock_file();
    report::authoring::removed(out, slug, aside.as_deref());
    Ok(Status::Ok)
}
