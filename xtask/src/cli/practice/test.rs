//! `practice test`.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::{Status, ask};
use crate::catalogue::cases::Data;
use crate::cli::watch::{Change, Dependencies, Rounds, is_attempt};
use crate::judge::suite::{Results, SolverResult};
use crate::practice::session::Session;
use crate::practice::session::test::Trial;
use crate::report::{self, progress::ProgressLine};
use crate::support::files;

#[derive(clap::Args)]
pub struct Args {
    /// An input of your own; `-` for standard input [default: the samples]
    file: Option<PathBuf>,
    /// Arguments of your own for a function attempt, such as 'nums = [2,7,11], target = 9'
    #[arg(long, value_name = "TEXT", conflicts_with = "file", allow_hyphen_values = true)]
    call: Option<String>,
    /// Run again after each save
    #[arg(long, conflicts_with = "json")]
    watch: bool,
    /// Print one JSON document
    #[arg(long)]
    pub json: bool,
}

pub fn run(session: &mut Session, args: &Args) -> Result<Status> {
    let trial = match (&args.call, &args.file) {
        (Some(text), _) => Trial::Call(text.clone()),
        (_, Some(path)) if path.as_os_str() == "-" => {
            Trial::Input(Data::Bytes(files::read_stdin()?))
        }
        // A pipe can be read only once.
        (_, Some(path)) if !path.is_file() => Trial::Input(Data::Bytes(files::read(path)?)),
        (_, Some(path)) => Trial::Input(Data::File(path.clone())),
        (None, None) => Trial::Samples,
    };
    if !args.watch {
        let results = Results { solvers: vec![once(session, &trial)?], errors: Vec::new() };
        if args.json {
            report::json::print(&report::json::results(&results, &[]));
        }
        return Ok(Status::of(&results));
    }
    watch(session, &trial)
}

fn watch(session: &mut Session, trial: &Trial) -> Result<Status> {
    let mut rounds = Rounds::new();
    let folder = ask(session, Session::folder_to_watch)?.canonicalize()?;
    rounds.watcher.subscribe(&folder)?;
    if let Trial::Input(Data::File(path)) = trial {
        rounds.depend_on(path);
    }
    loop {
        // The user may have moved to another problem. If there is none, the round reports that.
        if let Ok(dirs) = session.problem_folders() {
            rounds.subscribe_to_existing(&dirs)?;
        }
        let attempt = session.attempt_path().ok();
        session.take_warnings();
        rounds.start();
        let result = once(session, trial).map_err(report::error).ok();
        rounds.finish(attempt.as_deref(), [result.as_ref().map(Dependencies::of)]);
        report::watching();
        while !rounds.wait()?.iter().any(|change| is_by_user(change, &folder)) {}
    }
}

/// Each round writes to the practice folder, so only attempts count among the saves there.
fn is_by_user(change: &Change, practice_folder: &Path) -> bool {
    match change {
        Change::Saved(path) if path.starts_with(practice_folder) => is_attempt(path),
        _ => true,
    }
}

fn once(session: &mut Session, trial: &Trial) -> Result<SolverResult> {
    let tested = ask(session, |it| it.test(trial, &ProgressLine))?;
    report::submit::tested(&tested, trial);
    Ok(tested.result)
}
