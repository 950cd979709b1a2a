//! `check`: the proof that problems are sound.

use anyhow::{Result, ensure};

use super::{Jobs, Status};
use crate::authoring::check::{self, Finding, Languages, RustStarter};
use crate::catalogue::workspace::{Selection, Workspace};
use crate::cli::shard::Shard;
use crate::judge::programs;
use crate::report::{self, progress};
use crate::support::parallel;

/// Starters are built side by side, but only so many: each build keeps files open.
const STARTERS_HELD: usize = 8;

#[derive(clap::Args)]
pub struct Args {
    /// The problems to check [default: all but the drafts]
    #[arg(value_name = "SLUG")]
    slugs: Vec<String>,
    /// Also prove the function starters in Python, Java, C++, JavaScript and Go
    #[arg(long)]
    languages: bool,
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
    let jobs = args.jobs.get();
    let (all_programs, mut languages) = progress::during("building", || {
        let all_programs = programs::build_all(&workspace, &problems, |_| true)?;
        anyhow::Ok((all_programs, args.languages.then(|| Languages::find(&workspace, jobs))))
    })?;

    let (mut sound, mut faulty) = (0, 0);
    let mut all_programs = all_programs.into_iter();
    for batch in problems.chunks(STARTERS_HELD) {
        let build = |problem| RustStarter::build(&workspace, problem);
        let starters = progress::during("building", || parallel::map(jobs, batch, build));
        for (problem, starter) in batch.iter().zip(starters) {
            let programs = all_programs.next().expect("one for each problem");
            let check =
                || check::run(&workspace, problem, &programs?, &starter?, languages.as_mut(), jobs);
            match progress::during(&format!("checking {}", problem.slug), check) {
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
    }
    let mut all_came_back = true;
    if let Some(languages) = languages {
        all_came_back = finish_languages(languages, jobs, &mut errors);
    }
    report::results::skipped(&skipped);
    errors.iter().for_each(report::error);
    report::check::summary(sound, faulty);
    if !errors.is_empty() {
        return Ok(Status::Unjudged);
    }
    Ok(if faulty > 0 || !all_came_back { Status::Failed } else { Status::Ok })
}

/// Reports on each language, and tells whether every value came back unchanged.
fn finish_languages(languages: Languages, jobs: usize, errors: &mut Vec<anyhow::Error>) -> bool {
    let mut all_came_back = true;
    for (language, trip) in progress::during("sending values", || languages.round_trips(jobs)) {
        match trip {
            Ok(faults) => {
                report::check::round_trip(language, &faults);
                all_came_back &= faults.is_empty();
            }
            Err(error) => errors.push(error),
        }
    }
    let is_ci = std::env::var_os("CI").is_some_and(|value| !value.is_empty());
    for (language, reason) in languages.missing {
        if is_ci {
            errors.push(reason.context(format!("with CI set, {} is not skipped", language.name())));
        } else {
            report::check::skipped(language, &reason);
        }
    }
    all_came_back
}
