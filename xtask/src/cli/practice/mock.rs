//! `practice mock`.

use anyhow::Result;

use super::start::StarterArgs;
use super::{ask, statement_file};
use crate::catalogue::settings::Level;
use crate::practice::filter::Filter;
use crate::practice::plan::MOCK_MINUTES;
use crate::practice::session::Session;
use crate::practice::session::mock::MockStatus;
use crate::report::{self, progress};

#[derive(clap::Args)]
pub struct Args {
    /// How long it lasts
    #[arg(long, value_name = "N", default_value_t = MOCK_MINUTES, value_parser = clap::value_parser!(u32).range(1..=600))]
    minutes: u32,
    /// Only problems of this level
    #[arg(long)]
    level: Option<Level>,
    #[command(flatten)]
    starter: StarterArgs,
    /// End the mock now, and show the scorecard
    #[arg(long)]
    end: bool,
}

pub fn run(session: &mut Session, args: &Args) -> Result<()> {
    if args.end {
        report::mock::scorecard(&ask(session, Session::end_mock)?);
    } else {
        let filter = Filter { topic: None, level: args.level };
        let status = ask(session, |it| {
            progress::during("building", || it.mock(args.minutes, &filter, args.starter.get()))
        })?;
        if let MockStatus::Started { first, .. } = &status {
            statement_file::save_or_warn(first);
        }
        report::mock::status(&status);
    }
    Ok(())
}
