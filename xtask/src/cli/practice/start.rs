//! `practice start`.

use anyhow::Result;

use super::{ask, statement_file};
use crate::cli::FilterArgs;
use crate::language::Language;
use crate::practice::session::Session;
use crate::practice::session::start::Starter;
use crate::report::{self, progress};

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

/// What the file to edit is like.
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
    pub fn get(&self) -> Starter {
        Starter { language: self.lang, blank: self.blank }
    }
}

pub fn run(session: &mut Session, args: &Args) -> Result<()> {
    let started = ask(session, |it| {
        progress::during("building", || match &args.slug {
            Some(slug) => it.start(slug, args.starter.get()),
            None => it.start_next(&args.filter.get(), args.starter.get()),
        })
    })?;
    statement_file::save_or_warn(&started);
    report::practice::started(&started);
    if args.json {
        report::practice::started_as_json(&started);
    }
    Ok(())
}
