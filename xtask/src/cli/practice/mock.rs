//! `practice mock`.

use anyhow::{Context, Result, ensure};

use super::start::{StarterArgs, begin};
use super::{Session, Status, catalogue, command_line, practice};
use crate::catalogue::pages::Statement;
use crate::catalogue::settings::Level;
use crate::cli::Filter;
use crate::practice::history::History;
use crate::practice::pick::Picker;
use crate::practice::record::{self, Event, Record};
use crate::report;
use crate::support::files::shown;

#[derive(clap::Args)]
pub struct Args {
    /// How long it lasts
    #[arg(long, value_name = "N", default_value_t = 45, value_parser = clap::value_parser!(u32).range(1..=600))]
    minutes: u32,
    /// Only problems of this level
    #[arg(long)]
    level: Option<Level>,
    #[command(flatten)]
    starter_args: StarterArgs,
    /// End the mock now, and show the scorecard
    #[arg(long)]
    end: bool,
}

pub fn run(session: &Session, args: &Args) -> Result<Status> {
    let mut history = session.lock()?;
    ensure!(history.ledger.mock.is_some() || !args.end, "no mock is under way");
    if args.end {
        end(&mut history)?;
    } else if history.ledger.mock.is_none() {
        start(session, &mut history, args)?;
    } else if !end_if_over(&mut history)? {
        report::mock::scorecard(&history.ledger, record::now());
        report::plain(format!("\nIt is still under way. `{} --end` ends it.", practice("mock")));
    }
    Ok(Status::Ok)
}

fn start(session: &Session, history: &mut History, args: &Args) -> Result<()> {
    let (catalogue, _) = catalogue(session.workspace)?;
    let filter = Filter { topic: None, level: args.level };
    let picked = Picker { catalogue: &catalogue, ledger: &history.ledger }
        .mock(|problem| filter.admits(problem));
    let [first, second] = picked.with_context(|| {
        format!(
            "a mock needs two unseen problems from different topics; add some, or use `{}`",
            practice("start")
        )
    })?;
    let statement = Statement::load(first)?;
    // The one begun last is the one whose clock runs.
    begin(session, history, second, &args.starter_args)?;
    let path = begin(session, history, first, &args.starter_args)?;
    let problems = Some(vec![first.slug.clone(), second.slug.clone()]);
    history.append(Record { problems, minutes: Some(args.minutes), ..Record::now(Event::Mock) })?;

    report::catalogue::statement(first, &statement, false);
    report::practice::opening(None, None, &shown(&path));
    report::plain(format!(
        "A mock interview: {} and {} in {} min, with no hints.\nTest and submit as usual. To the second problem: {}",
        first.slug,
        second.slug,
        args.minutes,
        command_line(["practice", "start", &second.slug])
    ));
    Ok(())
}

/// Ends a mock whose time is up or whose problems are done, and says whether it did.
pub fn end_if_over(history: &mut History) -> Result<bool> {
    let ledger = &history.ledger;
    let is_over = ledger.mock.as_ref().is_some_and(|mock| {
        record::now() >= mock.deadline() || !mock.problems.iter().any(|slug| ledger.is_open(slug))
    });
    if is_over {
        end(history)?;
    }
    Ok(is_over)
}

fn end(history: &mut History) -> Result<()> {
    report::mock::scorecard(&history.ledger, record::now());
    history.append(Record::now(Event::MockEnd))
}
