//! `practice test` and `practice debug`, which run the attempt without submitting it.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::{Status, call_session};
use crate::catalogue::cases::Data;
use crate::cli::watch::{Dependencies, Rounds, Trigger, is_attempt};
use crate::judge::suite::Results;
use crate::practice::session::Session;
use crate::practice::session::test::{TestInput, Tested};
use crate::process::Ending;
use crate::report::{self, Writer, compile_error, progress::ProgressLine};
use crate::support::files;

#[derive(clap::Args)]
pub struct Args {
    /// An input of your own; `-` for standard input [default: the samples and your saved tests]
    file: Option<PathBuf>,
    /// Arguments of your own for a function attempt, such as 'nums = [2,7,11], target = 9'
    #[arg(long, value_name = "TEXT", conflicts_with = "file", allow_hyphen_values = true)]
    call: Option<String>,
    /// The result that you predict for the call
    #[arg(long, value_name = "TEXT", requires = "call", allow_hyphen_values = true)]
    returns: Option<String>,
    /// Keep the call in tests.txt, to run after the samples from now on
    #[arg(long, requires = "call")]
    save: bool,
    /// Run again after each save
    #[arg(long, conflicts_with = "json")]
    watch: bool,
    /// Print one JSON document
    #[arg(long)]
    pub json: bool,
}

pub fn run(out: &mut Writer, session: &mut Session, args: &Args) -> Result<Status> {
    let trial = match (&args.call, &args.file) {
        (Some(text), _) => TestInput::Call { text: text.clone(), returns: args.returns.clone() },
        (_, Some(path)) if path.as_os_str() == "-" => {
            TestInput::Input(Data::Bytes(files::read_stdin()?))
        }
        // A pipe can be read only once.
        (_, Some(path)) if !path.is_file() => TestInput::Input(Data::Bytes(files::read(path)?)),
        (_, Some(path)) => TestInput::Input(Data::File(path.clone())),
        (None, None) => TestInput::Samples,
    };
    if let Some(text) = args.call.as_ref().filter(|_| args.save) {
        let saved = call_session(out, session, |it| it.save_test(text, args.returns.as_deref()))?;
        report::submit::test_saved(out, &saved.path);
        if !saved.may_run && !args.json {
            return Ok(Status::Ok);
        }
    }
    if !args.watch {
        let Tested { result, errors, remarks, .. } = once(out, session, &trial)?;
        let results = Results { solvers: vec![result], errors };
        if args.json {
            let unjudged = remarks.iter().filter(|(_, remark)| remark.is_unjudged());
            out.json(&report::json::TestJson {
                document: report::json::results(&results, &[]),
                unjudged: unjudged.map(|(case, _)| case.as_str()).collect(),
            });
        }
        return Ok(Status::of(&results));
    }
    watch(out, session, &trial)
}

fn watch(out: &mut Writer, session: &mut Session, trial: &TestInput) -> Result<Status> {
    let mut rounds = Rounds::new();
    let folder = dunce::canonicalize(call_session(out, session, Session::folder_to_watch)?)?;
    rounds.watcher.subscribe(&folder)?;
    if let TestInput::Input(Data::File(path)) = trial {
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
        let result = once(out, session, trial).map_err(|error| out.error(error)).ok();
        let result = result.map(|tested| tested.result);
        rounds.finish(attempt.as_deref(), [result.as_ref().map(Dependencies::of)]);
        report::results::watching(out);
        while !rounds.wait()?.iter().any(|change| is_by_user(change, &folder)) {}
    }
}

/// Each round writes to the practice folder, so only attempts count among the saves there.
fn is_by_user(change: &Trigger, practice_folder: &Path) -> bool {
    match change {
        Trigger::Saved(path) if path.starts_with(practice_folder) => is_attempt(path),
        _ => true,
    }
}

fn once(out: &mut Writer, session: &mut Session, trial: &TestInput) -> Result<Tested> {
    let tested = call_session(out, session, |it| it.test(trial, &ProgressLine))?;
    report::submit::tested(out, &tested, trial);
    Ok(tested)
}

#[derive(clap::Args, Default)]
pub struct DebugArgs {
    /// A sample or another stored case [default: the last failure, else the first sample]
    case: Option<String>,
}

pub fn debug(out: &mut Writer, session: &mut Session, args: &DebugArgs) -> Result<Status> {
    let run = call_session(out, session, |it| it.debug(args.case.as_deref(), &ProgressLine))?;
    let program = match &run.solver.program {
        Ok(program) => program,
        Err(error) => {
            out.verbatim(compile_error::explain(&run.solver.name, error));
            return Ok(Status::Failed);
        }
    };
    report::debug::starting(out, &run);
    let debugged = run.run(program)?;
    report::debug::ended(out, &debugged);
    Ok(if debugged.ending == Ending::Exited(0) { Status::Ok } else { Status::Failed })
}
