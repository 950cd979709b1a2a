//! `practice test`: the samples, or an input of one's own.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use super::{Session, Status, hand_in, practice};
use crate::catalogue::cases::{self, Case, Data, Origin};
use crate::catalogue::package::{Binary, Role};
use crate::catalogue::problem::Problem;
use crate::judge::programs::Programs;
use crate::judge::suite::{self, Suite};
use crate::judge::{Outcome, Verdict};
use crate::practice::record::{self, Event};
use crate::report::{self, progress};
use crate::support::files::{self, shown};
use crate::support::text::excerpt;
use crate::support::watch::Saves;

#[derive(clap::Args)]
pub struct Args {
    /// An input of your own; `-` for standard input [default: the samples]
    file: Option<PathBuf>,
    /// Run again after each save
    #[arg(long, conflicts_with = "json")]
    watch: bool,
    /// Print one JSON document
    #[arg(long)]
    pub json: bool,
}

pub fn run(session: &Session, args: &Args) -> Result<Status> {
    let own_input = match &args.file {
        Some(path) if path.as_os_str() == "-" => Some(Data::Bytes(files::read_stdin()?)),
        // A pipe can be read only once.
        Some(path) if !path.is_file() => Some(Data::Bytes(files::read(path)?)),
        path => path.clone().map(Data::File),
    };
    if !args.watch {
        return once(session, own_input.as_ref(), args.json);
    }
    // The whole folder, since the candidate may move on to another attempt meanwhile.
    session.current()?;
    let mut saves = Saves::new()?;
    saves.watch(&session.folder.dir)?;
    let input_path = own_input.as_ref().and_then(Data::path).map(Path::canonicalize).transpose()?;
    input_path.iter().try_for_each(|path| saves.watch(path))?;
    let matters = |path: &PathBuf| {
        files::name(path).starts_with("attempt-") || Some(path) == input_path.as_ref()
    };
    loop {
        _ = once(session, own_input.as_ref(), false).map_err(report::error);
        report::watching();
        while !saves.wait()?.iter().any(matters) {}
    }
}

fn once(session: &Session, own_input: Option<&Data>, json: bool) -> Result<Status> {
    let (mut history, current) = session.current()?;
    if current.attempt.is_open() {
        history.append(current.record(Event::Test))?;
    }
    let ledger = std::mem::take(&mut history.ledger);
    drop(history);

    let problem = session.problem_of(&current)?;
    let stored = own_input.and_then(|input| stored_case(&problem, input));
    let own_input = own_input.filter(|_| stored.is_none());
    let is_samples = own_input.is_none() && stored.is_none();
    let wanted = |binary: &Binary| own_input.is_some() && binary.role == Role::Reference;
    let (programs, solver) = progress::during("building", || {
        let solver = session.folder.build(&problem, &session.file_of(&current)?)?;
        anyhow::Ok((Programs::build(session.workspace, &problem, wanted)?, solver))
    })?;
    let cases = match (stored, own_input) {
        (Some(case), _) => vec![case],
        (None, Some(input)) => vec![own_case(&problem.slug, &programs, input)?],
        (None, None) => samples(&problem)?,
    };

    let suite =
        Suite { problem: problem.slug, rules: programs.rules, solvers: vec![solver], cases };
    let timed_out = |outcome: &Outcome| outcome.verdict == Verdict::TimeLimit;
    let result = suite::run_in_order(&suite, 1, timed_out, || ())?;

    report::practice::trial(&result);
    report::mock::clock(&ledger, &current.slug, record::now());
    if result.all_passed() && is_samples && current.attempt.is_open() {
        report::plain(format!("When you are sure: {}", practice("submit")));
    }
    Ok(hand_in(result, json))
}

/// Where a problem marks none as samples, all its cases serve.
fn samples(problem: &Problem) -> Result<Vec<Case>> {
    let mut cases = cases::all_in(&problem.dir)?;
    if cases.iter().any(Case::is_sample) {
        cases.retain(Case::is_sample);
    }
    Ok(cases)
}

/// The problem's own case with this input file. Its answer needs no reference, which a draft lacks.
fn stored_case(problem: &Problem, input: &Data) -> Option<Case> {
    let place = |data: &Data| data.path()?.canonicalize().ok();
    let wanted = place(input)?;
    cases::find(&problem.dir)
        .cases
        .into_iter()
        .find(|case| place(&case.input).as_ref() == Some(&wanted))
}

/// The reference tells whether the input is legal, and what its answer is.
fn own_case(slug: &str, programs: &Programs, input: &Data) -> Result<Case> {
    let execution = programs.rules.execute(programs.reference()?, input)?;
    if let Some(verdict) = execution.fault {
        let name = input.path().map_or("the input".to_string(), shown);
        let said = excerpt::beneath(&excerpt::stderr(&execution.run.stderr));
        match execution.was_refused() {
            true => bail!("{name} does not follow the statement of {slug}{said}"),
            false => bail!("the reference has no answer for {name}: {}{said}", verdict.phrase()),
        }
    }
    Ok(Case {
        name: "your input".to_string(),
        input: input.clone(),
        answer: Data::Bytes(execution.run.stdout),
        origin: Origin::Own,
    })
}
