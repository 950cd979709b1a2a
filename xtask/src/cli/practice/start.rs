//! `practice start` and `practice mock`, which start attempts.

use anyhow::Result;

use super::{call_and_report, call_session, statement_file};
use crate::catalogue::settings::Level;
use crate::cli::options::FilterArgs;
use crate::language::Language;
use crate::practice::session::Session;
use crate::practice::session::mock::{MockOptions, MockStatus, Subject};
use crate::practice::session::start::StarterOptions;
use crate::report::{self, Writer, progress};

#[derive(clap::Args)]
pub struct Args {
    /// The problem [default: the open attempt, else the first of `practice today`]
    #[arg(conflicts_with_all = ["topic", "level"])]
    slug: Option<String>,
    #[command(flatten)]
    filter: FilterArgs,
    #[command(flatten)]
    starter: StarterArgs,
    /// Print one JSON document
    #[arg(long)]
    pub json: bool,
}

/// The language and the form of a new attempt's file.
#[derive(clap::Args)]
pub struct StarterArgs {
    /// The language [default: that of `practice lang`, else rust]
    #[arg(long, value_name = "LANG", ignore_case = true)]
    lang: Option<Language>,
    /// A whole program that reads standard input, in place of the function; in any language, and also for an open attempt
    #[arg(long)]
    blank: bool,
}

impl StarterArgs {
    pub fn get(&self) -> StarterOptions {
        StarterOptions { language: self.lang, blank: self.blank }
    }
}

pub fn run(out: &mut Writer, session: &mut Session, args: &Args) -> Result<()> {
    let started = call_session(out, session, |it| {
        progress::during("building", || match &args.slug {
            Some(slug) => it.start(slug, args.starter.get()),
            None => it.start_next(&args.filter.get(), args.starter.get()),
        })
    })?;
    statement_file::save_or_warn(out, &started);
    report::practice::started(out, &started);
    if args.json {
        report::practice::started_as_json(out, &started);
    }
    Ok(())
}

#[derive(clap::Args)]
pub struct MockArgs {
    /// A task in parts, in place of two problems: this one, or else one that you have not begun
    #[arg(long, value_name = "SLUG", num_args = 0..=1, conflicts_with = "level")]
    task: Option<Option<String>>,
    /// How long it lasts [default: 45, or the target time if that is more]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=600))]
    minutes: Option<u32>,
    /// Only problems of this level
    #[arg(long)]
    level: Option<Level>,
    #[command(flatten)]
    starter: StarterArgs,
    /// As on a whiteboard: nothing runs until the submit
    #[arg(long)]
    no_run: bool,
    /// End the mock now, and show the scorecard
    #[arg(long)]
    end: bool,
}

pub fn mock(out: &mut Writer, session: &mut Session, args: &MockArgs) -> Result<()> {
    if args.end {
        call_and_report(out, session, Session::end_mock, report::mock::scorecard)?;
    } else {
        let subject = match args.task.clone() {
            None => Subject::TwoProblems,
            Some(slug) => slug.map_or(Subject::AnyTask, Subject::Task),
        };
        let options =
            MockOptions { subject, minutes: args.minutes, level: args.level, no_run: args.no_run };
        let status = call_session(out, session, |it| {
            progress::during("building", || it.mock(options, args.starter.get()))
        })?;
        if let MockStatus::Started { first, .. } = &status {
            statement_file::save_or_warn(out, first);
        }
        report::practice::mock_status(out, &status);
    }
    Ok(())
}
