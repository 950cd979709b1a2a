//! `practice writeup`, `note`, `notes` and `keep`, which preserve the results of an attempt.

use anyhow::Result;

use super::{call_and_report, call_session};
use crate::authoring::solver::Place;
use crate::practice::session::Session;
use crate::report::progress::ProgressLine;
use crate::report::{self, Writer, writeup};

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

pub fn page(out: &mut Writer, session: &mut Session, slug: Option<&str>) -> Result<()> {
    out.reserve_stdout();
    let page = writeup::page(&call_session(out, session, |it| it.writeup(slug))?);
    writeup::print(out, &page);
    Ok(())
}

/// Lists the notes on one problem, or on all.
pub fn notes(out: &mut Writer, session: &mut Session, slug: Option<&str>) -> Result<()> {
    let notes =
        call_session(
            out,
            session,
            |it| if slug.is_some() { it.notes(slug) } else { it.all_notes() },
        )?;
    writeup::notes(out, &notes);
    Ok(())
}

/// Stores a note. With no `words`, lists the notes on the current problem.
pub fn note(out: &mut Writer, session: &mut Session, words: &[String]) -> Result<()> {
    if words.is_empty() {
        return call_and_report(
            out,
            session,
            |it| it.notes(None),
            |out, notes| writeup::notes(out, notes),
        );
    }
    call_and_report(out, session, |it| it.note(&words.join(" ")), report::practice::noted)
}

pub fn keep(out: &mut Writer, session: &mut Session, args: &KeepArgs) -> Result<()> {
    let place = match &args.name {
        Some(approach) => Place::Approach(approach.clone()),
        None => Place::Reference,
    };
    let kept =
        call_session(out, session, |it| it.keep(args.slug.as_deref(), &place, &ProgressLine))?;
    writeup::kept(out, &kept);
    Ok(())
}
