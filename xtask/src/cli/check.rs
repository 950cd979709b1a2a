//! `check`: the proof that problems are sound.

use anyhow::{Result, ensure};

use super::{Jobs, Status};
use crate::authoring::check::{self, Finding};
use crate::catalogue::workspace::{Selection, Workspace};
use crate::cli::shard::Shard;
use crate::judge::programs;
use crate::report::{self, progress};
use crate::support::text::names::count;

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
    args.shard.map(|shard| shard.narrow(&mut selection)).transpose()?;
    let Selection { problems, skipped, mut errors } = selection;
    ensure!(!problems.is_empty() || !errors.is_empty(), "there are no problems to check");
    let (all_programs, starters) = progress::during("building", || {
        let all_programs = programs::build_all(&workspace, &problems, |_| true)?;
        anyhow::Ok((all_programs, check::build_starters(&workspace, &problems)?))
    })?;

    let (mut sound, mut faulty) = (0, 0);
    for ((problem, programs), starter) in problems.iter().zip(all_programs).zip(&starters) {
        let doing = format!("checking {}", problem.slug);
        match programs.and_then(|programs| {
            progress::during(&doing, || check::run(problem, &programs, starter, args.jobs.get()))
        }) {
            Ok(findings) => {
                report::check::findings(problem, &findings);
                match findings.iter().any(Finding::is_fault) {
                    true => faulty += 1,
                    false => sound += 1,
                }
            }
            Err(error) => errors.push(error),
        }
    }
    report::results::skipped(&skipped);
    errors.iter().for_each(report::error);
    if sound + faulty > 0 {
        report::line(format!("\n{} sound, {faulty} with faults", count(sound, "problem")));
    }
    Ok(match faulty {
        _ if !errors.is_empty() => Status::Unjudged,
        0 => Status::Ok,
        _ => Status::Failed,
    })
}
