//! The events of the keyboard mode, which all arrive on one channel.

use std::io::{IsTerminal, stdin};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use anyhow::Result;
use crossterm::event::KeyEvent;

use super::job::FinishedJob;
use crate::report::screen::Step;

/// At each tick the clocks are updated, and the files are polled for a save.
const TICK: Duration = Duration::from_millis(20);

pub enum AppEvent {
    Key(KeyEvent),
    Paste(String),
    Resize {
        columns: u16,
        rows: u16,
    },
    Tick,
    Progress(Step),
    Finished(Box<FinishedJob>),
    /// An editor that runs in its own window has failed.
    EditorFailed(anyhow::Error),
    /// A signal asks the program to end.
    #[cfg_attr(not(unix), allow(dead_code))]
    Signal(i32),
    /// The terminal is gone.
    HangUp,
}

pub struct Events {
    sender: Sender<AppEvent>,
    receiver: Receiver<AppEvent>,
    next_tick: Instant,
}

impl Events {
    /// `owns_terminal` tells whether Ctrl-C is meant for us, or for an editor or a debugger.
    #[cfg_attr(not(unix), allow(unused_variables))]
    pub fn new(owns_terminal: fn() -> bool) -> Result<Self> {
        let (sender, receiver) = mpsc::channel();
        #[cfg(unix)]
        forward_signals(sender.clone(), owns_terminal)?;
        Ok(Events { sender, receiver, next_tick: Instant::now() })
    }

    pub fn sender(&self) -> Sender<AppEvent> {
        self.sender.clone()
    }

    /// Blocks until the next event or tick.
    pub fn next(&mut self) -> AppEvent {
        if let Some(wait) = self.next_tick.checked_duration_since(Instant::now())
            && let Ok(event) = self.receiver.recv_timeout(wait)
        {
            return event;
        }
        self.next_tick = Instant::now() + TICK;
        if stdin().is_terminal() { AppEvent::Tick } else { AppEvent::HangUp }
    }
}

#[cfg(unix)]
fn forward_signals(sender: Sender<AppEvent>, owns_terminal: fn() -> bool) -> Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    std::thread::spawn(move || {
        for signal in signals.forever() {
            let is_from_key = signal == SIGINT || signal == SIGQUIT;
            if !is_from_key || owns_terminal() {
                _ = sender.send(AppEvent::Signal(signal));
            }
        }
    });
    Ok(())
}

/// Stops the program as Ctrl-Z does, and returns after the shell's `fg`.
pub fn suspend() -> Result<()> {
    #[cfg(unix)]
    let mut resumes = signal_hook::iterator::Signals::new([signal_hook::consts::SIGCONT])?;
    crate::process::suspend();
    // Another thread may receive the stop signal, so this one can run on for a moment. The wait
    // has a limit because, with no shell to resume the program, the system ignores the signal.
    #[cfg(unix)]
    {
        let deadline = Instant::now() + Duration::from_secs(1);
        while resumes.pending().next().is_none() && Instant::now() < deadline {
            std::thread::sleep(TICK);
        }
    }
    Ok(())
}

/// Ends as if the signal had not been caught, so that the parent process sees it.
pub fn exit_by_signal(_signal: i32) {
    crate::process::shut_down();
    #[cfg(unix)]
    let _ = signal_hook::low_level::emulate_default_handler(_signal);
}
