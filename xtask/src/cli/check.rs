//! `check`: verifies that problems are sound.

use anyhow::{Result, ensure};

use super::Status;
use super::options::{Jobs, SelectArgs, Shard};
use crate::authoring::check::{self, Checked, Finding, Languages};
use crate::catalogue::problem::Problem;
use crate::catalogue::workspace::{Selection, Workspace};
use crate::judge::programs::{self, Programs};
use crate::report::{self, Writer, progress};
use crate::support::parallel;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    select: SelectArgs,
    /// Also prove the function starters of the languages other than Rust
    #[arg(long)]
    languages: bool,
    #[command(flatten)]
    jobs: Jobs,
    /// Only the Ith of N shares of the problems, counted from 1
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
}

pub fn run(out: &mut Writer, args: &Args) -> Result<Status> {
    let workspace = Workspace::find()?;
    let mut selection = args.select.get(&workspace)?;
    if let Some(revision) = args.select.changed.as_ref().filter(|_| selection.is_empty()) {
        report::results::skipped(out, &selection.skipped);
        report::results::nothing_changed(out, revision);
        return Ok(Status::Ok);
    }
    if let Some(shard) = args.shard {
        shard.narrow(&mut selection)?;
    }
    let Selection { problems, skipped, mut errors } = selection;
    ensure!(!problems.is_empty() || !errors.is_empty(), "there are no problems to check");
    let jobs = args.jobs.get();
    let (all_programs, languages) = progress::during("building", || {
        let all_programs = programs::build_all(&workspace, &problems, |_| true)?;
        anyhow::Ok((all_programs, args.languages.then(|| Languages::find(&workspace, jobs))))
    })?;

    let mut built = Vec::new();
    for (problem, programs) in problems.iter().zip(all_programs) {
        match programs {
            Ok(programs) => built.push((problem, programs)),
            Err(error) => errors.push(error),
        }
    }

    // One problem for each core is fastest, since much of a check is one build or one long run.
    let jobs_each = (jobs / built.len().max(1)).max(1);
    let check = |(problem, programs): &(&Problem, Programs)| {
        check::run(&workspace, problem, programs, languages.as_ref(), jobs_each)
    };
    let mut checked = Vec::new();
    parallel::stream(jobs, &built, check, |results| {
        for (problem, _) in &built {
            match progress::during(&format!("checking {}", problem.slug), || results.next()) {
                Some(Ok(result)) => {
                    report::check::findings(out, problem, &result.findings);
                    checked.push(result);
                }
                Some(Err(error)) => errors.push(error),
                None => break,
            }
        }
    });
    let faulty = checked.iter().filter(|it| it.findings.iter().any(Finding::is_fault)).count();
    let sound = checked.len() - faulty;
    let mut all_came_back = true;
    if let Some(languages) = languages {
        all_came_back = finish_languages(out, languages, checked, jobs, &mut errors);
    }
    report::results::skipped(out, &skipped);
    out.errors(&errors);
    report::check::summary(out, sound, faulty);
    if !errors.is_empty() {
        return Ok(Status::Unjudged);
    }
    Ok(if faulty > 0 || !all_came_back { Status::Failed } else { Status::Ok })
}

/// Reports the round trip of each language. Returns true if every value came back unchanged.
fn finish_languages(
    out: &mut Writer,
    languages: Languages,
    checked: Vec<Checked>,
    jobs: usize,
    errors: &mut Vec<anyhow::Error>,
) -> bool {
    let mut all_came_back = true;
    for (language, trip) in
        progress::during("sending values", || languages.round_trips(checked, jobs))
    {
        match trip {
            Ok(faults) => {
                report::check::round_trip(out, language, &faults);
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
            report::check::skipped(out, language, &reason);
        }
    }
    all_came_back
}
