//! The only code that prints.
//!
//! Text that comes from a user or a solver is escaped before it gets here or as
//! it does; only our own styles, and rustc's, reach the terminal raw.

pub mod authoring;
pub mod bench;
mod call;
mod capture;
pub mod catalogue;
pub mod chart;
pub mod check;
pub mod command_line;
pub mod debug;
mod drawing;
pub mod examples;
pub mod failure;
pub mod json;
pub mod junit;
mod markdown;
pub mod mock;
pub mod practice;
pub mod progress;
pub mod results;
pub mod screen;
pub mod statement;
pub mod stats;
pub mod stress;
pub mod style;
pub mod submit;
pub mod today;
mod wrap;
pub mod writeup;

use std::fmt::Display;
use std::io::{ErrorKind, Write};
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use terminal_size::terminal_size_of;

use crate::support::files::shown;
use crate::support::text::escape::visible_lines;
use style::{BAD, WARN, paint};

pub use capture::{capture, sentence};

static STDOUT_RESERVED: AtomicBool = AtomicBool::new(false);

/// Keeps standard output for one [`document`], and sends all else to standard error.
pub fn reserve_stdout() {
    STDOUT_RESERVED.store(true, Relaxed);
}

/// The width of the terminal that people read. None for a pipe or a file, where nothing wraps.
pub fn columns() -> Option<usize> {
    if STDOUT_RESERVED.load(Relaxed) || capture::is_on() {
        return columns_of_stderr();
    }
    terminal_size_of(std::io::stdout()).map(|(width, _)| width.0.into())
}

fn columns_of_stderr() -> Option<usize> {
    capture::columns().or_else(|| Some(terminal_size_of(std::io::stderr())?.0.0.into()))
}

/// Sentences for people, wrapped at words. Indented lines, such as a diff's, are not wrapped.
pub fn line(text: impl Display) {
    verbatim(wrap::paragraphs(&text.to_string(), columns()));
}

/// An item of a list, or a labelled line: what is wrapped hangs under the start of `text`.
pub fn item(label: &str, text: impl Display) {
    verbatim(wrap::hanging(label, &text.to_string(), columns()));
}

/// What wrapping would spoil: a table's row, code, a compiler's drawing.
pub fn verbatim(text: impl Display) {
    let text = format!("{text}\n");
    if STDOUT_RESERVED.load(Relaxed) {
        write(anstream::stderr(), text.as_bytes());
    } else {
        write(anstream::stdout(), text.as_bytes());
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
    complain(&paint(BAD, "error:"), text);
}

pub fn warning(text: impl Display) {
    complain(&paint(WARN, "warning:"), text);
}

/// Ends one round of a `--watch`.
pub fn watching() {
    line(paint(style::DIM, "\nWatching for saves. Ctrl-C ends.\n"));
}

/// Names the files in a folder of cases that are no part of one.
pub fn passed_over(paths: &[PathBuf]) {
    if !paths.is_empty() {
        let names: Vec<String> = paths.iter().map(|path| shown(path)).collect();
        warning(format!("no part of any case: {}", names.join(", ")));
    }
}

/// Only the first line is wrapped: what follows it is a program's own output.
fn complain(label: &str, text: impl Display) {
    let text = visible_lines(format!("{text:#}"));
    let (sentence, output) = text.split_at(text.find('\n').unwrap_or(text.len()));
    let sentence = wrap::hanging(&format!("{label} "), sentence, columns_of_stderr());
    write(anstream::stderr(), format!("{sentence}{output}\n").as_bytes());
}

/// A reader that has left (`| head`) is no error, and changes no verdict.
fn write(mut stream: impl Write, bytes: &[u8]) {
    if capture::is_on() {
        return capture::push(&String::from_utf8_lossy(bytes));
    }
    if let Err(error) = stream.write_all(bytes).and_then(|()| stream.flush())
        && error.kind() != ErrorKind::BrokenPipe
    {
        _ = writeln!(std::io::stderr(), "error: cannot write the report: {error}");
        std::process::exit(2);
    }
}
