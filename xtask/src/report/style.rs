//! Colours, and how figures are written.

use std::fmt::Display;
use std::time::Duration;

use clap::builder::styling::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

use crate::support::text::escape::uncoloured;

pub const GOOD: Style = AnsiColor::Green.on_default();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const WARN: Style = AnsiColor::Yellow.on_default();
pub const CODE: Style = AnsiColor::Cyan.on_default();
pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
/// The code that ends every style.
pub const RESET: &str = "\x1b[0m";

pub fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

pub fn as_ms(time: Duration) -> f64 {
    time.as_micros() as f64 / 1000.0
}

pub fn ms(time: Duration) -> String {
    let ms = as_ms(time);
    if ms < 10.0 { format!("{ms:.1} ms") } else { format!("{ms:.0} ms") }
}

/// A person's time, to the nearest unit that matters.
pub fn span(seconds: u64) -> String {
    match (seconds / 3600, seconds / 60 % 60) {
        (0, 0) => format!("{seconds} s"),
        (0, minutes) => format!("{minutes} min"),
        (hours, 0) => format!("{hours} h"),
        (hours, minutes) => format!("{hours} h {minutes} min"),
    }
}

pub fn memory(kib: Option<u64>) -> String {
    kib.map_or("-".to_string(), |kib| format!("{:.1} MiB", kib as f64 / 1024.0))
}

pub fn size(bytes: usize) -> String {
    match bytes {
        0..1024 => format!("{bytes} B"),
        1024..0x10_0000 => format!("{:.1} KiB", bytes as f64 / 1024.0),
        _ => memory(Some(bytes as u64 >> 10)),
    }
}

/// `share` of `width` cells filled.
pub fn bar(share: f64, width: usize) -> String {
    let filled = ((share * width as f64).ceil() as usize).min(width);
    "█".repeat(filled) + &paint(DIM, "·".repeat(width - filled))
}

/// The columns that `text` takes on a terminal: two for a Korean letter, none for a style.
pub fn width(text: &str) -> usize {
    uncoloured(text).width()
}

/// `cell`, with blanks after it up to `columns`. `format!` would count characters.
pub fn pad(cell: &str, columns: usize) -> String {
    cell.to_string() + &" ".repeat(columns.saturating_sub(width(cell)))
}

/// The width of a column that holds all of `cells`.
pub fn widest(cells: impl IntoIterator<Item = impl AsRef<str>>) -> usize {
    cells.into_iter().map(|cell| width(cell.as_ref())).max().unwrap_or(0)
}

/// A line for each row, with the cells in columns. The rows are all of one length.
pub fn table(rows: &[Vec<String>]) -> Vec<String> {
    let mut lines = vec![String::new(); rows.len()];
    for column in 0..rows.first().map_or(0, Vec::len) {
        let columns = widest(rows.iter().map(|row| &row[column])) + 2;
        for (line, row) in lines.iter_mut().zip(rows) {
            *line += &pad(&row[column], columns);
        }
    }
    lines.iter().map(|line| line.trim_end().to_string()).collect()
}
