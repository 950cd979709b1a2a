//! The keyboard mode: `practice` on a terminal. One loop takes events from a channel, updates
//! the [`App`], and draws its screen.

mod actions;
mod app;
mod editor;
mod events;
mod job;
mod keys;
mod menus;
mod open_file;
mod queue;
mod terminal;
mod typing;

use std::io::{IsTerminal, stdin, stdout};
use std::time::Duration;

use anyhow::Result;

use super::{Status, call_session, test};
use crate::catalogue::workspace::Workspace;
use crate::practice::attempt::AttemptState;
use crate::practice::record;
use crate::practice::session::Session;
use crate::report::{self, Writer};
use app::{App, TerminalRequest};
use events::{AppEvent, Events};
use terminal::Terminal;

/// How long quitting waits for work that cannot be cancelled.
const STOP_TIMEOUT: Duration = Duration::from_secs(3);

pub fn is_available() -> bool {
    let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    stdin().is_terminal() && stdout().is_terminal() && !is_dumb
}

pub fn run(out: &mut Writer) -> Result<Status> {
    let workspace = Workspace::find()?;
    let session = &mut Session::open(&workspace)?;
    let mut events = Events::new(terminal::is_acquired)?;
    let mut app = App::new(&workspace, session, events.sender())?;
    let mut terminal = Terminal::acquire(events.sender())?;
    let ending = run_screen(out, session, &mut app, &mut events, &mut terminal);
    drop(terminal);

    app.queue.stop(STOP_TIMEOUT);
    let paused = pause(out, session);
    if let Ok(Some(signal)) = ending {
        events::exit_by_signal(signal);
    }
    ending?;
    paused?;
    Ok(Status::Ok)
}

/// Runs the event loop. Returns the signal that ended it, if there was one.
fn run_screen(
    out: &mut Writer,
    session: &mut Session,
    app: &mut App,
    events: &mut Events,
    terminal: &mut Terminal,
) -> Result<Option<i32>> {
    app.handle(terminal::size());
    loop {
        if app.needs_drawing() {
            terminal.draw(app.screen.frame(record::now()))?;
        }
        match events.next() {
            AppEvent::Signal(signal) => return Ok(Some(signal)),
            event @ AppEvent::Resize { .. } => {
                terminal.invalidate();
                app.handle(event);
            }
            event => app.handle(event),
        }
        let Some(request) = app.request.take() else { continue };
        let done = match request {
            TerminalRequest::Quit => return Ok(None),
            TerminalRequest::Redraw => Ok(()),
            TerminalRequest::Suspend => terminal.release_for(events::suspend)?,
            TerminalRequest::Edit(editor, path) => terminal.release_for(|| editor.run(&path))?,
            TerminalRequest::Debug => {
                app.queue.stop(STOP_TIMEOUT);
                terminal.release_for(|| debug_and_wait(out, session))
            }
        };
        if let Err(error) = done {
            app.show_error(error);
        }
        terminal.invalidate();
        app.handle(terminal::size());
    }
}

fn debug_and_wait(out: &mut Writer, session: &mut Session) {
    if let Err(error) = test::debug(out, session, &test::DebugArgs::default()) {
        out.error(error);
    }
    out.line("\nPress Enter to go back.");
    _ = stdin().read_line(&mut String::new());
}

/// Pauses the attempt's clock if it is running. A mock's clock cannot be paused.
fn pause(out: &mut Writer, session: &mut Session) -> Result<()> {
    let history = session.history()?;
    let Some(slug) = &history.current else { return Ok(()) };
    let is_running = history.latest(slug).is_some_and(|it| it.state == AttemptState::Running);
    // After a hang-up there is no terminal to write to.
    let has_terminal = stdout().is_terminal();
    if let Some(left @ 1..) = history.mock_seconds_left(slug, record::now()) {
        if has_terminal {
            report::practice::mock_left_running(out, left);
        }
    } else if is_running {
        session.take_warnings();
        let paused = call_session(out, session, Session::pause)?;
        if has_terminal {
            report::practice::paused_on_leaving(out, &paused);
        }
    }
    Ok(())
}
