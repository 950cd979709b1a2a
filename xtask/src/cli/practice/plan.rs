//! `practice today`, `practice plan` and `practice lang`.

use std::path::PathBuf;

use anyhow::Result;
use jiff::civil::Date;

use super::{call_and_report, call_session};
use crate::language::Language;
use crate::practice::plan::{self, MINUTES, StudyPlan};
use crate::practice::session::Session;
use crate::report::{self, Writer};

#[derive(clap::Args)]
pub struct Args {
    /// The day of the interview
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = date)]
    until: Option<Date>,
    /// The minutes for each day [default: as stored, else 60]
    #[arg(long, value_name = "N", value_parser = minutes)]
    minutes: Option<u32>,
    /// The level to begin at, from 1 to 10
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=10))]
    level: Option<u8>,
    /// Follow this list in place of the core: a slug, a well-known title or a URL on each line
    #[arg(long, value_name = "FILE")]
    list: Option<PathBuf>,
    /// Whether to ask questions: short reviews, and the complexity after a solve
    #[arg(long, value_name = "on|off", value_parser = clap::builder::BoolishValueParser::new(), hide_possible_values = true)]
    questions: Option<bool>,
    /// Forget the date, the minutes, the level and the list
    #[arg(long, conflicts_with_all = ["until", "minutes", "level", "list", "questions"])]
    clear: bool,
}

fn date(text: &str) -> Result<Date, &'static str> {
    plan::parse_date(text).ok_or("give a day of the calendar, as YYYY-MM-DD")
}

pub(super) fn minutes(text: &str) -> Result<u32, String> {
    match text.parse() {
        Ok(minutes) if MINUTES.contains(&minutes) => Ok(minutes),
        _ => Err(format!("give a whole number from {} to {}", MINUTES.start(), MINUTES.end())),
    }
}

pub fn run(out: &mut Writer, session: &mut Session, args: &Args) -> Result<()> {
    let change = StudyPlan { until: args.until, minutes: args.minutes, questions: args.questions };
    if args.clear {
        session.clear_plan()?;
    } else if change != StudyPlan::default() {
        session.set_plan(change)?;
    }
    if let Some(level) = args.level {
        session.set_level(level)?;
    }
    if let Some(path) = &args.list {
        call_and_report(out, session, |it| it.set_list(path), report::today::list)?;
    }
    call_and_report(out, session, Session::today, report::today::plan)
}

pub fn today(out: &mut Writer, session: &mut Session, json: bool) -> Result<()> {
    let today = call_session(out, session, Session::today)?;
    if json {
        report::today::as_json(out, today);
    } else {
        report::today::print(out, &today);
    }
    Ok(())
}

pub fn lang(out: &mut Writer, session: &mut Session, language: Option<Language>) -> Result<()> {
    if let Some(language) = language {
        session.set_language(language)?;
    }
    report::today::language(out, session.stored_language()?);
    Ok(())
}
