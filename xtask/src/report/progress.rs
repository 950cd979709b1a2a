//! A line of progress on stderr. Nothing is drawn in a pipe, or for quick work.

use std::io::IsTerminal;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use super::layout::bar;
use super::text::{Text, text};
use crate::practice::session::Progress;

const REDRAW: Duration = Duration::from_millis(150);

/// Shows a practice session's progress on the line.
pub struct ProgressLine;

impl Progress for ProgressLine {
    fn building<T>(&self, work: impl FnOnce() -> T) -> T {
        during("building", work)
    }

    fn judging<T>(&self, cases: usize, work: impl FnOnce(&(dyn Fn() + Sync)) -> T) -> T {
        counting("judging", cases, work)
    }
}

/// Runs `work`, and shows the time elapsed.
pub fn during<T>(doing: &str, work: impl FnOnce() -> T) -> T {
    counting(doing, 0, |_| work())
}

/// Runs `work`, which calls its argument after each of `total` steps. A `total` of 0 means that
/// the number of steps is unknown.
pub fn counting<T>(doing: &str, total: usize, work: impl FnOnce(&(dyn Fn() + Sync)) -> T) -> T {
    let done = &AtomicUsize::new(0);
    let tick = || _ = done.fetch_add(1, Relaxed);
    if !std::io::stderr().is_terminal()
        || std::env::var_os("TERM").is_some_and(|term| term == "dumb")
    {
        return work(&tick);
    }
    let started = Instant::now();
    std::thread::scope(|scope| {
        let (_working, finished) = mpsc::channel::<()>();
        scope.spawn(move || {
            let mut width = 0;
            while finished.recv_timeout(REDRAW) == Err(RecvTimeoutError::Timeout) {
                let steps = match (done.load(Relaxed), total) {
                    (0, 0) => Text::default(),
                    (done, 0) => format!(" {done}").into(),
                    (done, _) => {
                        text![" ", bar(done as f64 / total as f64, 24), format!(" {done}/{total}")]
                    }
                };
                let line = text![doing, steps, format!("  {} s", started.elapsed().as_secs())];
                width = line.width();
                super::writer::write(anstream::stderr(), format!("\r{}", line.ansi()));
            }
            if width > 0 {
                super::writer::write(anstream::stderr(), format!("\r{:width$}\r", ""));
            }
        });
        work(&tick)
    })
}
