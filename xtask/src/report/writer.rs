//! The destination of a report: a command's stdout and stderr, or the keyboard mode's screen.

use std::fmt::Display;
use std::io::{ErrorKind, Write};

use serde::Serialize;
use terminal_size::terminal_size_of;

use super::text::{BAD, Text, WARN, paint};
use super::wrap;
use crate::support::text::escape::visible_lines;

/// The place where a report is shown, which decides whether it names commands or keys.
#[derive(Clone, Copy, PartialEq)]
pub enum Surface {
    Command,
    Screen,
}

pub struct Writer {
    destination: Destination,
}

enum Destination {
    Stdout,
    /// Stdout is reserved for a document.
    Stderr,
    Screen {
        columns: Option<usize>,
        lines: Vec<Text>,
    },
}

impl Writer {
    /// Creates the writer of a command. Errors and warnings go to stderr, and the rest to stdout.
    pub fn for_command() -> Self {
        Writer { destination: Destination::Stdout }
    }

    /// Returns the lines that `report` writes for the screen, wrapped if `columns` is given.
    pub fn for_screen(columns: Option<usize>, report: impl FnOnce(&mut Writer)) -> Vec<Text> {
        let mut out = Writer { destination: Destination::Screen { columns, lines: Vec::new() } };
        report(&mut out);
        match out.destination {
            Destination::Screen { lines, .. } => lines,
            Destination::Stdout | Destination::Stderr => Vec::new(),
        }
    }

    /// Keeps stdout for one [`Self::document`], and sends everything else to stderr.
    pub fn reserve_stdout(&mut self) {
        if let Destination::Stdout = self.destination {
            self.destination = Destination::Stderr;
        }
    }

    pub fn surface(&self) -> Surface {
        match self.destination {
            Destination::Stdout | Destination::Stderr => Surface::Command,
            Destination::Screen { .. } => Surface::Screen,
        }
    }

    /// Returns the width to wrap at, or `None` for a pipe or a file, where nothing wraps.
    pub fn columns(&self) -> Option<usize> {
        let size = match self.destination {
            Destination::Stdout => terminal_size_of(std::io::stdout()),
            Destination::Stderr => terminal_size_of(std::io::stderr()),
            Destination::Screen { columns, .. } => return columns,
        };
        size.map(|(width, _)| width.0.into())
    }

    /// Writes sentences, wrapped at words. Indented lines, such as a diff's, are not wrapped.
    pub fn line(&mut self, text: impl Into<Text>) {
        self.verbatim(wrap::paragraphs(&text.into(), self.columns()));
    }

    /// Like [`Self::line`], for text with parts that come from a user and are not escaped yet.
    pub fn escaped_line(&mut self, text: impl Into<Text>) {
        self.line(text.into().map(visible_lines));
    }

    /// Writes a list item or a labelled line. Wrapped lines are indented to the start of `text`.
    pub fn item(&mut self, label: impl Into<Text>, text: impl Into<Text>) {
        self.verbatim(wrap::hanging(label, &text.into(), self.columns()));
    }

    /// Writes text that must not be wrapped: a table's row, code, or a compiler's messages.
    pub fn verbatim(&mut self, text: impl Into<Text>) {
        let text = text.into();
        match &mut self.destination {
            Destination::Stdout => write(anstream::stdout(), text.ansi() + "\n"),
            Destination::Stderr => write(anstream::stderr(), text.ansi() + "\n"),
            Destination::Screen { lines, .. } => lines.extend(text.lines()),
        }
    }

    /// Writes bytes for a program or a file to stdout, exactly as they are.
    pub fn document(&mut self, bytes: impl AsRef<[u8]>) {
        match self.surface() {
            Surface::Command => write(std::io::stdout(), bytes),
            Surface::Screen => self.verbatim(visible_lines(bytes)),
        }
    }

    pub fn json(&mut self, document: &impl Serialize) {
        let json = serde_json::to_string(document).expect("documents have only strings for keys");
        self.document(json + "\n");
    }

    pub fn error(&mut self, message: impl Display) {
        self.diagnostic(paint(BAD, "error: "), message);
    }

    pub fn errors(&mut self, messages: &[impl Display]) {
        messages.iter().for_each(|message| self.error(message));
    }

    pub fn warning(&mut self, message: impl Display) {
        self.diagnostic(paint(WARN, "warning: "), message);
    }

    /// Wraps only the first line, since any further lines are a program's own output.
    fn diagnostic(&mut self, label: Text, message: impl Display) {
        let mut stderr = Writer { destination: Destination::Stderr };
        let out = if self.surface() == Surface::Screen { self } else { &mut stderr };
        let message = visible_lines(format!("{message:#}"));
        match message.split_once('\n') {
            None => out.item(label, message),
            Some((sentence, output)) => {
                out.item(label, sentence);
                out.verbatim(output);
            }
        }
    }
}

/// A closed pipe, as with `| head`, is no error and does not change the exit code.
pub(super) fn write(mut stream: impl Write, bytes: impl AsRef<[u8]>) {
    if let Err(error) = stream.write_all(bytes.as_ref()).and_then(|()| stream.flush())
        && error.kind() != ErrorKind::BrokenPipe
    {
        _ = writeln!(std::io::stderr(), "error: cannot write the report: {error}");
        std::process::exit(2);
    }
}
