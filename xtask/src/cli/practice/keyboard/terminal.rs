//! Taking the terminal, drawing on it, and giving it back whole.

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

use super::events::Event;
use crate::support::text::escape::uncoloured;

/// How soon the reader of keys notices that the terminal has been given back.
const READ_PATIENCE: Duration = Duration::from_millis(100);

/// A static, since a panic on any thread has to give the terminal back.
static TAKEN: AtomicBool = AtomicBool::new(false);

pub struct Terminal {
    events: Sender<Event>,
    reader: Option<JoinHandle<()>>,
    /// The rows as they were last drawn.
    drawn: Vec<String>,
    has_colour: bool,
}

pub fn is_taken() -> bool {
    TAKEN.load(SeqCst)
}

/// The present size. A terminal that does not know its own is taken for the usual one.
pub fn size() -> Event {
    match terminal::size() {
        Ok((columns @ 1.., rows @ 1..)) => Event::Resize { columns, rows },
        _ => Event::Resize { columns: 80, rows: 24 },
    }
}

impl Terminal {
    pub fn take(events: Sender<Event>) -> Result<Self> {
        let report_panic = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            give_back();
            report_panic(panic);
            // The other threads must not go on without a screen.
            std::process::exit(101);
        }));
        let has_colour = AutoStream::choice(&stdout()) != ColorChoice::Never;
        let mut terminal = Terminal { events, reader: None, drawn: Vec::new(), has_colour };
        terminal.enter()?;
        Ok(terminal)
    }

    fn enter(&mut self) -> Result<()> {
        terminal::enable_raw_mode().context("cannot read single keys from this terminal")?;
        TAKEN.store(true, SeqCst);
        execute!(stdout(), EnterAlternateScreen, Hide, DisableLineWrap)?;
        // An old console lacks it, and a paste is then as good as typed.
        _ = execute!(stdout(), EnableBracketedPaste);
        let events = self.events.clone();
        self.reader = Some(std::thread::spawn(move || {
            if read_keys(&events).is_err() {
                _ = events.send(Event::HangUp);
            }
        }));
        Ok(())
    }

    /// Does `work` on the terminal as the shell left it.
    pub fn lend<T>(&mut self, work: impl FnOnce() -> T) -> Result<T> {
        // The reader ends first, or it would take keys that are meant for the editor.
        TAKEN.store(false, SeqCst);
        if let Some(reader) = self.reader.take() {
            _ = reader.join();
        }
        give_back();
        let result = work();
        self.enter()?;
        Ok(result)
    }

    /// Makes the next frame draw every row.
    pub fn forget(&mut self) {
        self.drawn.clear();
    }

    /// Writes only the rows that have changed, and those at one go, so that nothing flickers.
    pub fn draw(&mut self, rows: Vec<String>) -> Result<()> {
        let mut bytes = Vec::new();
        for (index, row) in rows.iter().enumerate() {
            if self.drawn.get(index) != Some(row) {
                queue!(bytes, MoveTo(0, index as u16), Clear(ClearType::CurrentLine))?;
                let text = if self.has_colour { row.clone() } else { uncoloured(row) };
                bytes.extend(text.as_bytes());
            }
        }
        self.drawn = rows;
        let mut stdout = stdout().lock();
        // A panic on another thread may have restored the terminal.
        if is_taken() {
            stdout.write_all(&bytes)?;
        }
        Ok(stdout.flush()?)
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        give_back();
    }
}

fn give_back() {
    TAKEN.store(false, SeqCst);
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

fn read_keys(events: &Sender<Event>) -> Result<()> {
    while is_taken() {
        if !event::poll(READ_PATIENCE)? {
            continue;
        }
        let event = match event::read()? {
            event::Event::Key(key) if key.kind != KeyEventKind::Release => Event::Key(key),
            event::Event::Paste(text) => Event::Paste(text),
            event::Event::Resize(..) => size(),
            _ => continue,
        };
        _ = events.send(event);
    }
    Ok(())
}
