//! `rename`: gives a problem another slug.

use anyhow::Result;

use super::Status;
use crate::authoring::rename::Rename;
use crate::catalogue::workspace::Workspace;
use crate::language::rust::cargo::Cargo;
use crate::practice;
use crate::report::{self, Writer};

#[derive(clap::Args)]
pub struct Args {
    /// The problem
    old: String,
    /// Its new slug
    new: String,
}

pub fn run(out: &mut Writer, Args { old, new }: &Args) -> Result<Status> {
    let workspace = Workspace::find()?;
    let rename = Rename { old: old.trim_end_matches('/').to_string(), new: new.clone() };
    practice::rename::rename(&workspace, &rename)?;
    Cargo::of(&workspace).update_lock_file();
    report::authoring::renamed(out, &rename.old, new);
    Ok(Status::Ok)
}
