//! `practice` on a terminal: one state, one channel of events, and a view of it.

mod actions;
mod editor;
mod events;
mod job;
mod keys;
mod open_file;
mod queue;
mod state;
mod terminal;
mod typing;

use std::io::{IsTerminal, stdin, stdout};
use std::time::Duration;

use anyhow::Result;

use super::{Status, ask, debug};
use crate::catalogue::workspace::Workspace;
use crate::language::rust::cargo::RecentLibraries;
use crate::practice::attempt::State as AttemptState;
use crate::practice::record;
use crate::practice::session::Session;
use crate::report::{self, style::span};
use events::{Event, Events};
use state::{Request, State};
use terminal::Terminal;

/// How long leaving waits for work that cannot be cancelled.
const PATIENCE: Duration = Duration::from_secs(3);

pub fn is_possible() -> bool {
    let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    stdin().is_terminal() && stdout().is_terminal() && !is_dumb
}

pub fn run() -> Result<Status> {
    let workspace = Workspace::find()?;
    let session = &mut Session::open(&workspace)?;
    let _libraries = RecentLibraries::keep();
    let mut events = Events::new()?;
    let mut state = State::new(&workspace, session, events.sender())?;
    let mut terminal = Terminal::take(events.sender())?;
    let ending = run_screen(session, &mut state, &mut events, &mut terminal);
    drop(terminal);

    state.queue.stop(PATIENCE);
    let paused = pause(session);
    if let Ok(Some(signal)) = ending {
        events::die_of(signal);
    }
    ending?;
    paused?;
    Ok(Status::Ok)
}

/// Gives the signal that ended it, if one did.
fn run_screen(
    session: &mut Session,
    state: &mut State,
    events: &mut Events,
    terminal: &mut Terminal,
) -> Result<Option<i32>> {
    state.handle(terminal::size());
    loop {
        if state.needs_drawing() {
            terminal.draw(state.screen.frame(record::now()))?;
        }
        match events.next() {
            Event::Signal(signal) => return Ok(Some(signal)),
            event @ Event::Resize { .. } => {
                terminal.forget();
                state.handle(event);
            }
            event => state.handle(event),
        }
        let Some(request) = state.request.take() else { continue };
        let done = match request {
            Request::Quit => return Ok(None),
            Request::Redraw => Ok(()),
            Request::Suspend => terminal.lend(crate::process::suspend),
            Request::Edit(editor, path) => terminal.lend(|| editor.run(&path))?,
            Request::Debug => {
                state.queue.stop(PATIENCE);
                terminal.lend(|| debug_and_wait(session))
            }
        };
        if let Err(error) = done {
            state.complain(error);
        }
        terminal.forget();
        state.handle(terminal::size());
    }
}

fn debug_and_wait(session: &mut Session) {
    if let Err(error) = debug::run(session, &debug::Args::default()) {
        report::error(error);
    }
    report::line("\nPress Enter to go back.");
    _ = stdin().read_line(&mut String::new());
}

/// Stops a clock that runs. One that stands gets no record.
fn pause(session: &mut Session) -> Result<()> {
    let history = session.history()?;
    let Some(slug) = &history.current else { return Ok(()) };
    let is_running = history.latest(slug).is_some_and(|it| it.state == AttemptState::Running);
    // After a hang-up there is nobody to tell.
    let can_tell = stdout().is_terminal();
    if let Some(left @ 1..) = history.mock_seconds_left(slug, record::now()) {
        if can_tell {
            report::line(format!("The mock's clock goes on: {} left.", span(left)));
        }
    } else if is_running {
        session.take_warnings();
        let paused = ask(session, Session::pause)?;
        if can_tell {
            report::practice::paused_on_leaving(&paused);
        }
    }
    Ok(())
}
