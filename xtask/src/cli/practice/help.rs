//! `practice hint`, `reveal` and `note`.

use anyhow::{Result, ensure};

use super::{Session, Status, practice};
use crate::catalogue::pages::{NOTES, Page};
use crate::practice::history::History;
use crate::practice::record::{self, Event, Record};
use crate::report::{self, markdown};
use crate::support::files::{self, shown};
use crate::support::text::escape::visible_lines;

const MAX_NOTE_CHARACTERS: usize = 2000;

fn refuse_in_mock(history: &History, slug: &str) -> Result<()> {
    ensure!(
        history.ledger.mock_of(slug, record::now()).is_none(),
        "there is no help in a mock; `{} --end` ends it",
        practice("mock")
    );
    Ok(())
}

pub fn hint(session: &Session) -> Result<Status> {
    let (mut history, current) = session.open_attempt()?;
    refuse_in_mock(&history, &current.slug)?;
    let problem = session.problem_of(&current)?;
    let hints = Page::load(&problem.dir, NOTES)?.map(|notes| notes.hints()).unwrap_or_default();
    let (taken, reveal) = (current.attempt.hints, practice("reveal"));
    ensure!(!hints.is_empty(), "{} has no hints; `{reveal}` shows its solver", problem.slug);

    let show = |index: usize| {
        let heading = format!("## Hint {} of {}", index + 1, hints.len());
        report::line(markdown::render(&format!("{heading}\n{}", hints[index])));
    };
    if taken < hints.len() {
        history.append(current.record(Event::Hint))?;
        show(taken);
    } else {
        (0..hints.len()).for_each(show);
        report::plain(format!("\nThere are no more. `{reveal}` shows the solution."));
    }
    Ok(Status::Ok)
}

pub fn reveal(session: &Session) -> Result<Status> {
    let (mut history, current) = session.current()?;
    refuse_in_mock(&history, &current.slug)?;
    let problem = session.problem_of(&current)?;
    let (notes, source) = (Page::load(&problem.dir, NOTES)?, &problem.reference().source);
    let code = files::read_text(source)?;
    history.append(current.record(Event::Reveal))?;

    let notes = notes.map_or(String::new(), |notes| notes.text + "\n");
    report::line(markdown::render(&format!("{notes}## The reference: {}", shown(source))));
    report::verbatim(format!("\n{}", visible_lines(code.trim_end())));
    if current.attempt.is_open() {
        report::line(
            "\nThe attempt stays open, so you can write it yourself. It comes back tomorrow.",
        );
    }
    Ok(Status::Ok)
}

pub fn note(session: &Session, text: &str) -> Result<Status> {
    let length = text.trim().chars().count();
    ensure!(
        (1..=MAX_NOTE_CHARACTERS).contains(&length),
        "a note has 1 to {MAX_NOTE_CHARACTERS} characters"
    );
    let (mut history, current) = session.current()?;
    history.append(Record { text: Some(text.to_string()), ..current.record(Event::Note) })?;
    report::plain(format!("Noted. You will see it after your next attempt at {}.", current.slug));
    Ok(Status::Ok)
}
