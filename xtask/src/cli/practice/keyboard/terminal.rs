//! Puts the terminal in raw mode, draws on it, and restores it however the program ends.

use std::io::{Write, stdout};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::mpsc::Sender;
use std::thread::JoinHandle;
use std::time::Duration;

use anstream::{AutoStream, ColorChoice};
use anyhow::{Context, Result};
use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::event::{self, DisableBracketedPaste, EnableBracketedPaste, KeyEventKind};
use crossterm::terminal::{self, Clear, ClearType, DisableLineWrap, EnableLineWrap};
use crossterm::terminal::{EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{execute, queue};

use super::events::AppEvent;
use crate::report::text::Text;

/// How soon the thread that reads keys notices that the terminal has been released.
const READ_TIMEOUT: Duration = Duration::from_millis(100);

/// True while the screen has the terminal. A static, since the panic hook must reach it.
static ACQUIRED: AtomicBool = AtomicBool::new(false);

pub struct Terminal {
    events: Sender<AppEvent>,
    reader: Option<JoinHandle<()>>,
    /// The rows as they were last drawn.
    drawn: Vec<Text>,
    has_colour: bool,
}

pub fn is_acquired() -> bool {
    ACQUIRED.load(SeqCst)
}

/// Returns the terminal's size as an event. Assumes 80 by 24 if the size is unknown.
pub fn size() -> AppEvent {
    match terminal::size() {
        Ok((columns @ 1.., rows @ 1..)) => AppEvent::Resize { columns, rows },
        _ => AppEvent::Resize { columns: 80, rows: 24 },
    }
}

impl Terminal {
    pub fn acquire(events: Sender<AppEvent>) -> Result<Self> {
        let report_panic = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report_panic(panic);
            // A panic on any thread ends the program, which cannot continue without its screen.
            std::process::exit(101);
        }));
        let has_colour = AutoStream::choice(&stdout()) != ColorChoice::Never;
        let mut terminal = Terminal { events, reader: None, drawn: Vec::new(), has_colour };
        terminal.enter()?;
        Ok(terminal)
    }

    fn enter(&mut self) -> Result<()> {
        terminal::enable_raw_mode().context("cannot read single keys from this terminal")?;
        ACQUIRED.store(true, SeqCst);
        execute!(stdout(), EnterAlternateScreen, Hide, DisableLineWrap)?;
        // An old console lacks bracketed paste, and sends a paste as typed keys.
        _ = execute!(stdout(), EnableBracketedPaste);
        let events = self.events.clone();
        self.reader = Some(std::thread::spawn(move || {
            if read_keys(&events).is_err() {
                _ = events.send(AppEvent::HangUp);
            }
        }));
        Ok(())
    }

    /// Restores the terminal, runs `work` on it, and then acquires it again.
    pub fn release_for<T>(&mut self, work: impl FnOnce() -> T) -> Result<T> {
        // The reader ends first, or it would take keys that are meant for the editor.
        ACQUIRED.store(false, SeqCst);
        if let Some(reader) = self.reader.take() {
            _ = reader.join();
        }
        restore();
        let result = work();
        self.enter()?;
        Ok(result)
    }

    /// Makes the next frame draw every row.
    pub fn invalidate(&mut self) {
        self.drawn.clear();
    }

    /// Writes only the rows that have changed, in a single write, so that nothing flickers.
    pub fn draw(&mut self, rows: Vec<Text>) -> Result<()> {
        let mut bytes = Vec::new();
        for (index, row) in rows.iter().enumerate() {
            if self.drawn.get(index) != Some(row) {
                queue!(bytes, MoveTo(0, index as u16), Clear(ClearType::CurrentLine))?;
                let text = if self.has_colour { row.ansi() } else { row.unstyled() };
                bytes.extend(text.as_bytes());
            }
        }
        self.drawn = rows;
        let mut stdout = stdout().lock();
        // A panic on another thread may have restored the terminal.
        if is_acquired() {
            stdout.write_all(&bytes)?;
        }
        Ok(stdout.flush()?)
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

fn restore() {
    ACQUIRED.store(false, SeqCst);
    // The lock keeps another thread from drawing meanwhile.
    let _stdout = stdout().lock();
    if !terminal::is_raw_mode_enabled().unwrap_or(true) {
        return;
    }
    // After a hang-up these calls fail, and there is no terminal left to restore.
    _ = execute!(stdout(), DisableBracketedPaste);
    _ = execute!(stdout(), EnableLineWrap, Show, LeaveAlternateScreen);
    _ = terminal::disable_raw_mode();
}

fn read_keys(events: &Sender<AppEvent>) -> Result<()> {
    while is_acquired() {
        if !event::poll(READ_TIMEOUT)? {
            continue;
        }
        let event = match event::read()? {
            event::Event::Key(key) if key.kind != KeyEventKind::Release => AppEvent::Key(key),
            event::Event::Paste(text) => AppEvent::Paste(text),
            event::Event::Resize(..) => size(),
            _ => continue,
        };
        _ = events.send(event);
    }
    Ok(())
}
