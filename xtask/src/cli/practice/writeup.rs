//! `practice writeup`, `notes` and `keep`: what is left of an attempt.

use std::io::IsTerminal;

use anyhow::Result;

use super::ask;
use crate::authoring::solver::Place;
use crate::practice::session::Session;
use crate::practice::session::writeup::Note;
use crate::report::progress::ProgressLine;
use crate::report::{self, writeup};
use crate::support::text::escape::prose;

#[derive(clap::Args)]
pub struct KeepArgs {
    /// The problem [default: the current one]
    slug: Option<String>,
    /// The solver will be SLUG-APPROACH
    #[arg(long, value_name = "APPROACH", required_unless_present = "reference")]
    name: Option<String>,
    /// Make it a draft's reference, in place of a `todo!()`
    #[arg(long, conflicts_with = "name")]
    reference: bool,
}

pub fn page(session: &mut Session, slug: Option<&str>) -> Result<()> {
    report::reserve_stdout();
    let page = writeup::page(&ask(session, |it| it.writeup(slug))?);
    if std::io::stdout().is_terminal() {
        // A file gets the code as it is, but nothing in it may drive a terminal.
        let lines: Vec<String> = page.split('\n').map(prose).collect();
        report::document(lines.join("\n"));
    } else {
        report::document(page);
    }
    Ok(())
}

pub fn notes(notes: &[Note]) {
    report::verbatim(writeup::notes(notes, report::columns()));
}

pub fn keep(session: &mut Session, args: &KeepArgs) -> Result<()> {
    let place = match &args.name {
        Some(approach) => Place::Approach(approach.clone()),
        None => Place::Reference,
    };
    let kept = ask(session, |it| it.keep(args.slug.as_deref(), &place, &ProgressLine))?;
    report::line(writeup::kept(&kept));
    Ok(())
}
