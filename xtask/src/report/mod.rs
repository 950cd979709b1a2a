//! The only code that prints.
//!
//! Text that comes from a user or a solver is escaped before it gets here or as
//! it does; only our own styles, and rustc's, reach the terminal raw.

pub mod bench;
pub mod catalogue;
pub mod chart;
pub mod check;
pub mod failure;
pub mod json;
pub mod junit;
pub mod markdown;
pub mod mock;
pub mod practice;
pub mod progress;
pub mod results;
pub mod stats;
pub mod stress;
pub mod style;

use std::fmt::Display;
use std::io::{ErrorKind, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crate::support::text::escape::visible_lines;
use style::{BAD, WARN, paint};

static STDOUT_RESERVED: AtomicBool = AtomicBool::new(false);

/// Keeps standard output for one [`document`], and sends all else to standard error.
pub fn reserve_stdout() {
    STDOUT_RESERVED.store(true, Relaxed);
}

/// A line for people.
pub fn line(text: impl Display) {
    let text = format!("{text}\n");
    match STDOUT_RESERVED.load(Relaxed) {
        true => write(anstream::stderr(), text.as_bytes()),
        false => write(anstream::stdout(), text.as_bytes()),
    }
}

/// A line for people that is wholly or partly somebody else's text.
pub fn plain(text: impl Display) {
    line(visible_lines(text.to_string()));
}

/// Bytes for a program or a file, exactly as they are.
pub fn document(bytes: impl AsRef<[u8]>) {
    write(std::io::stdout(), bytes.as_ref());
}

pub fn error(text: impl Display) {
    labelled(&paint(BAD, "error:"), text);
}

pub fn warning(text: impl Display) {
    labelled(&paint(WARN, "warning:"), text);
}

/// Ends one round of a `--watch`.
pub fn watching() {
    line(paint(style::DIM, "\nWatching for saves. Ctrl-C ends.\n"));
}

/// Names the files in a folder of cases that are no part of one.
pub fn passed_over(paths: &[std::path::PathBuf]) {
    if !paths.is_empty() {
        let names: Vec<String> =
            paths.iter().map(|path| crate::support::files::shown(path)).collect();
        warning(format!("no part of any case: {}", names.join(", ")));
    }
}

fn labelled(label: &str, text: impl Display) {
    let text = visible_lines(format!("{text:#}"));
    write(anstream::stderr(), format!("{label} {text}\n").as_bytes());
}

/// A reader that has left (`| head`) is no error, and changes no verdict.
fn write(mut stream: impl Write, bytes: &[u8]) {
    if let Err(error) = stream.write_all(bytes).and_then(|()| stream.flush())
        && error.kind() != ErrorKind::BrokenPipe
    {
        _ = writeln!(std::io::stderr(), "error: cannot write the report: {error}");
        std::process::exit(2);
    }
}
