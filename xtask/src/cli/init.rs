//! `init`: makes a workspace of one's own.

use std::path::PathBuf;

use anyhow::Result;

use super::Status;
use crate::authoring::init::init;
use crate::report::{self, Writer};

#[derive(clap::Args)]
pub struct Args {
    /// The folder; it is made if it is missing, and no file in it is overwritten
    dir: PathBuf,
}

pub fn run(out: &mut Writer, Args { dir }: &Args) -> Result<Status> {
    let kept = init(dir)?;
    for path in kept {
        out.warning(format!("{path} was there already, and was kept"));
    }
    report::authoring::initialised(out, dir);
    Ok(Status::Ok)
}
