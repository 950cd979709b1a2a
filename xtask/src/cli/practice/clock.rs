//! `practice code`, `pause` and `drop`.

use anyhow::{Result, ensure};

use super::{Session, Status, conclude, practice};
use crate::practice::record::{self, Event};
use crate::report::{self, style::span};

pub fn code(session: &Session) -> Result<Status> {
    let (mut history, current) = session.open_attempt()?;
    history.append(current.record(Event::Code))?;
    report::line(match current.attempt.implementation_seconds() {
        Some(seconds) => {
            format!("The implementation's clock was running already: {} so far.", span(seconds))
        }
        None => format!(
            "Design took {}. The implementation's clock is running.",
            span(current.attempt.seconds)
        ),
    });
    Ok(Status::Ok)
}

pub fn pause(session: &Session) -> Result<Status> {
    let (mut history, current) = session.open_attempt()?;
    ensure!(
        history.ledger.mock_of(&current.slug, record::now()).is_none(),
        "a mock cannot be paused; `{} --end` ends it",
        practice("mock")
    );
    history.append(current.record(Event::Pause))?;
    report::plain(format!(
        "Paused {} at {}. To go on: {}",
        current.slug,
        span(current.attempt.seconds),
        practice("start")
    ));
    Ok(Status::Ok)
}

pub fn give_up(session: &Session) -> Result<Status> {
    let (mut history, current) = session.open_attempt()?;
    history.append(current.record(Event::Drop))?;
    let slug = &current.slug;
    report::plain(format!("Dropped {slug}. Your file stays."));
    if session.workspace.mentions(slug) && history.ledger.mock_of(slug, record::now()).is_none() {
        report::plain(format!("To see how it is solved: {}", practice("reveal")));
    }
    conclude(&mut history, &current.slug)?;
    Ok(Status::Ok)
}
