//! `practice test`.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::{Status, ask};
use crate::catalogue::cases::Data;
use crate::cli::watch::{Change, Watch};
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
    let mut watch = Watch::new()?;
    let folder = ask(session, Session::folder_to_watch)?.canonicalize()?;
    watch.saves.watch(&folder)?;
    if let Trial::Input(Data::File(path)) = &trial {
        watch.follow(path);
    }
    loop {
        // The candidate may have moved to another problem. If there is none, the round says so.
        if let Ok(dirs) = session.problem_folders() {
            for dir in dirs.iter().filter(|dir| dir.exists()) {
                watch.saves.watch(dir)?;
            }
        }
        watch.start_round(session.attempt_path().ok().as_deref());
        session.take_warnings();
        match once(session, &trial) {
            Ok(result) => watch.learn_from(&result),
            Err(error) => {
                report::error(error);
                watch.look_beside_solution();
            }
        }
        report::watching();
        while !watch.wait()?.iter().any(|change| matters(change, &folder)) {}
    }
}

/// Each round writes to the practice folder, where only the attempts are the candidate's.
fn matters(change: &Change, folder: &Path) -> bool {
    match change {
        Change::Saved(path) if path.starts_with(folder) => {
            files::name(path).starts_with("attempt-")
        }
        _ => true,
    }
}

fn once(session: &mut Session, trial: &Trial) -> Result<SolverResult> {
    let tested = ask(session, |it| it.test(trial, &ProgressLine))?;
    report::submit::tested(&tested, trial);
    Ok(tested.result)
}
