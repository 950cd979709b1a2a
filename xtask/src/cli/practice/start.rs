//! `practice start`.

use std::path::PathBuf;

use anyhow::{Context, Result};
use serde_json::json;

use super::{Session, Status, catalogue};
use crate::catalogue::pages::Statement;
use crate::catalogue::problem::Problem;
use crate::cli::Filter;
use crate::language::Language;
use crate::practice::history::History;
use crate::practice::ledger::Ledger;
use crate::practice::pick::{Picker, Reason};
use crate::practice::record::{self, Event, Record};
use crate::report;
use crate::support::files::{self, shown};

#[derive(clap::Args)]
pub struct Args {
    /// The problem [default: the open attempt, else a review that is due, else a new problem]
    #[arg(conflicts_with_all = ["topic", "level"])]
    slug: Option<String>,
    #[command(flatten)]
    filter: Filter,
    #[command(flatten)]
    starter_args: StarterArgs,
    /// Print one JSON document
    #[arg(long)]
    pub json: bool,
}

/// What the file to edit is like.
#[derive(clap::Args)]
pub struct StarterArgs {
    /// The language [default: `lang` in the practice folder's settings.toml, else rust]
    #[arg(long, value_name = "LANG", ignore_case = true)]
    lang: Option<Language>,
    /// In Rust: bare standard input, in place of the typed `fn solve`
    #[arg(long)]
    blank: bool,
}

pub fn run(session: &Session, args: &Args) -> Result<Status> {
    let named = args.slug.as_ref().map(|slug| session.workspace.problem(slug)).transpose()?;
    let mut history = session.lock()?;
    let (problem, reason) = match named {
        Some(problem) => (problem, None),
        None => choose(session, &history.ledger, &args.filter)?,
    };
    let statement = Statement::load(&problem)?;
    let resumed = history.ledger.is_open(&problem.slug);
    let path = begin(session, &mut history, &problem, &args.starter_args)?;

    report::catalogue::statement(&problem, &statement, false);
    let attempt = history.ledger.latest(&problem.slug).expect("begun above");
    report::practice::opening(reason.as_ref(), resumed.then_some(attempt), &shown(&path));
    report::mock::clock(&history.ledger, &problem.slug, record::now());
    report::practice::steps(&crate::cli::command_line(["practice"]), attempt);
    if args.json {
        report::json::print(&json!({ "problem": problem.slug, "file": path }));
    }
    Ok(Status::Ok)
}

fn choose(
    session: &Session,
    ledger: &Ledger,
    filter: &Filter,
) -> Result<(Problem, Option<Reason>)> {
    // An open attempt may be at a draft, which is in no catalogue.
    let current = ledger.current.iter().map(String::as_str).filter(|slug| ledger.is_open(slug));
    let mock = ledger.mock.iter().flat_map(|mock| &mock.problems).map(String::as_str);
    let mut open = current
        .chain(mock.filter(|slug| ledger.is_open(slug)))
        .filter_map(|slug| session.workspace.problem(slug).ok());
    if let Some(problem) = open.find(|problem| filter.admits(problem)) {
        return Ok((problem, None));
    }
    let (catalogue, drafts) = catalogue(session.workspace)?;
    report::results::skipped(&drafts);
    filter.check(&catalogue)?;
    let picked = Picker { catalogue: &catalogue, ledger }
        .next(|problem| filter.admits(problem), record::today());
    let (problem, reason) = picked.context("no problem fits; `list` shows what there is")?;
    Ok((problem.clone(), Some(reason).filter(|_| !ledger.is_open(&problem.slug))))
}

/// Starts an attempt or resumes the open one, and gives its file. No earlier file is touched.
pub fn begin(
    session: &Session,
    history: &mut History,
    problem: &Problem,
    starter_args: &StarterArgs,
) -> Result<PathBuf> {
    let (folder, slug) = (&session.folder, &problem.slug);
    let latest = history.ledger.latest(slug);
    let open = latest.filter(|attempt| attempt.is_open());
    let in_use = open.and_then(|attempt| Some((&attempt.file, folder.path_of(&attempt.file)?)));

    let language =
        match starter_args.lang.or(in_use.as_ref().and_then(|(_, path)| Language::of(path))) {
            Some(language) => language,
            None => folder.preferred_language()?,
        };
    let file = match in_use {
        Some((file, path))
            if Language::of(&path) == Some(language)
                && !(starter_args.blank && is_typed(problem, &path)?) =>
        {
            file.clone()
        }
        _ => folder.create(slug, language, &language.starter(problem, starter_args.blank)?)?,
    };
    folder.refresh()?;

    let number = latest.map_or(0, |attempt| attempt.number);
    let record = match open {
        Some(_) => Record::of_attempt(Event::Resume, slug, number),
        None => Record::of_attempt(Event::Start, slug, number.saturating_add(1)),
    };
    let path = folder.dir.join(&file);
    history.append(Record { file: Some(file), ..record })?;
    Ok(path)
}

/// Whether the file leans on the problem's library.
fn is_typed(problem: &Problem, path: &std::path::Path) -> Result<bool> {
    Ok(files::read_text(path)?.contains(&format!("{}::", problem.package.name.replace('-', "_"))))
}
