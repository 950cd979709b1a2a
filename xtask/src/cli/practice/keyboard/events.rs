//! All that can happen, on one channel.

use std::io::{IsTerminal, stdin};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use anyhow::Result;
use crossterm::event::KeyEvent;

use super::job::Finished;
use crate::report::screen::Step;

/// At each tick the clocks move on, and the files are looked at for a save.
const TICK: Duration = Duration::from_millis(20);

pub enum Event {
    Key(KeyEvent),
    Paste(String),
    Resize {
        columns: u16,
        rows: u16,
    },
    Tick,
    Progress(Step),
    Finished(Box<Finished>),
    /// An editor in a window of its own has failed.
    EditorFailed(anyhow::Error),
    /// A request to end.
    #[cfg_attr(not(unix), allow(dead_code))]
    Signal(i32),
    /// The terminal is gone.
    HangUp,
}

pub struct Events {
    sender: Sender<Event>,
    receiver: Receiver<Event>,
    next_tick: Instant,
}

impl Events {
    pub fn new() -> Result<Self> {
        let (sender, receiver) = mpsc::channel();
        #[cfg(unix)]
        forward_signals(sender.clone())?;
        Ok(Events { sender, receiver, next_tick: Instant::now() })
    }

    pub fn sender(&self) -> Sender<Event> {
        self.sender.clone()
    }

    /// Sleeps until something happens.
    pub fn next(&mut self) -> Event {
        if let Some(wait) = self.next_tick.checked_duration_since(Instant::now())
            && let Ok(event) = self.receiver.recv_timeout(wait)
        {
            return event;
        }
        self.next_tick = Instant::now() + TICK;
        if stdin().is_terminal() { Event::Tick } else { Event::HangUp }
    }
}

#[cfg(unix)]
fn forward_signals(sender: Sender<Event>) -> Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    std::thread::spawn(move || {
        for signal in signals.forever() {
            // A key that is pressed in an editor or a debugger is meant for that.
            let is_from_key = signal == SIGINT || signal == SIGQUIT;
            if !is_from_key || super::terminal::is_taken() {
                _ = sender.send(Event::Signal(signal));
            }
        }
    });
    Ok(())
}

/// Ends as if the signal had not been caught, so that whoever sent it can tell.
pub fn die_of(_signal: i32) {
    crate::process::shut_down();
    #[cfg(unix)]
    let _ = signal_hook::low_level::emulate_default_handler(_signal);
}
