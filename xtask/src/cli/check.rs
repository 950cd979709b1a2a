//! `check`: the proof that problems are sound.

use anyhow::{Result, ensure};

use super::{Jobs, Status};
use crate::authoring::check::{self, Finding};
use crate::catalogue::workspace::{Selection, Workspace};
use crate::cli::shard::Shard;
use crate::judge::programs;
use crate::report::{self, progress};

#[derive(clap::Args)]
pub struct Args {
    /// The problems to check [default: all but the drafts]
    #[arg(value_name = "SLUG")]
    slugs: Vec<String>,
    #[command(flatten)]
    jobs: Jobs,
    /// Only the Ith of N shares of the problems, counted from 1
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
}

pub fn run(args: &Args) -> Result<Status> {
    let workspace = Workspace::find()?;
    let mut selection = workspace.select(&args.slugs)?;
    if let Some(shard) = args.shard {
        shard.narrow(&mut selection)?;
    }
    let Selection { problems, skipped, mut errors } = selection;
    ensure!(!problems.is_empty() || !errors.is_empty(), "there are no problems to check");
    let (all_programs, starters) = progress::during("building", || {
        let all_programs = programs::build_all(&workspace, &problems, |_| true)?;
        anyhow::Ok((all_programs, check::build_starters(&workspace, &problems)?))
    })?;

    let (mut sound, mut faulty) = (0, 0);
    for ((problem, programs), starter) in problems.iter().zip(all_programs).zip(&starters) {
        let doing = format!("checking {}", problem.slug);
        let check = || check::run(problem, &programs?, starter, args.jobs.get());
        match progress::during(&doing, check) {
            Ok(findings) => {
                report::check::findings(problem, &findings);
                if findings.iter().any(Finding::is_fault) {
                    faulty += 1;
                } else {
                    sound += 1;
                }
            }
            Err(error) => errors.push(error),
        }
    }
    report::results::skipped(&skipped);
    errors.iter().for_each(report::error);
    report::check::summary(sound, faulty);
    if !errors.is_empty() {
        return Ok(Status::Unjudged);
    }
    Ok(if faulty > 0 { Status::Failed } else { Status::Ok })
}
