//! One line of progress on a terminal; nothing in a pipe, or for quick work.

use std::io::IsTerminal;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use super::style::{self, bar};
use crate::practice::session::Progress;

const REDRAW: Duration = Duration::from_millis(150);

/// The same line, for a practice session.
pub struct ProgressLine;

impl Progress for ProgressLine {
    fn building<T>(&self, work: impl FnOnce() -> T) -> T {
        during("building", work)
    }

    fn judging<T>(&self, cases: usize, work: impl FnOnce(&(dyn Fn() + Sync)) -> T) -> T {
        counting("judging", cases, work)
    }
}

/// Does `work` with the time so far on show.
pub fn during<T>(doing: &str, work: impl FnOnce() -> T) -> T {
    counting(doing, 0, |_| work())
}

/// Does `work`, which calls the function that it is given after each of `total` steps.
/// A total of 0 means that it is not known.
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
                    (0, 0) => String::new(),
                    (done, 0) => format!(" {done}"),
                    (done, _) => format!(" {} {done}/{total}", bar(done as f64 / total as f64, 24)),
                };
                let line = format!("{doing}{steps}  {} s", started.elapsed().as_secs());
                width = style::width(&line);
                super::write(anstream::stderr(), format!("\r{line}").as_bytes());
            }
            if width > 0 {
                super::write(anstream::stderr(), format!("\r{:width$}\r", "").as_bytes());
            }
        });
        work(&tick)
    })
}
