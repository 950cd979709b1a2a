//! Printing many values without a system call for each.

use std::fmt::{Display, Write as _};
use std::io::{BufWriter, Write as _};

/// Prints each item on a line of its own.
pub fn print_lines<T: Display>(items: impl IntoIterator<Item = T>) {
    let mut out = BufWriter::with_capacity(1 << 16, std::io::stdout().lock());
    let written = items.into_iter().try_for_each(|item| writeln!(out, "{item}"));
    if let Err(error) = written.and_then(|()| out.flush()) {
        eprintln!("cannot write the answer: {error}");
        std::process::exit(1);
    }
}

/// The items with one space between each two.
pub fn spaced<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    let mut line = String::new();
    for item in items {
        write!(line, "{item} ").expect("a string takes any text");
    }
    line.pop();
    line
}
