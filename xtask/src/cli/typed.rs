//! Asking for a text on the terminal.

use std::io::IsTerminal;

use anyhow::{Result, ensure};

use crate::report;
use crate::report::style::{BOLD, DIM, paint};
use crate::support::files;

/// A blank line cannot end a text, as it may be part of one.
const END_KEY: &str = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
/// In bytes. A terminal drops the rest of a longer line without a word.
const LONGEST_LINE: usize = if cfg!(target_os = "macos") { 1022 } else { 4094 };

pub fn can_ask() -> bool {
    std::io::stdin().is_terminal() && std::io::stdout().is_terminal()
}

/// None if the user gives only blanks. `if_none` tells them what that will mean.
pub fn ask(what: &str, if_none: &str) -> Result<Option<Vec<u8>>> {
    let how = format!("End it with {END_KEY} on a line of its own. {if_none}");
    report::line(format!("{} {}", paint(BOLD, what), paint(DIM, how.trim_end())));
    let mut text = files::read_stdin()?;
    if text.trim_ascii().is_empty() {
        return Ok(None);
    }
    if !text.ends_with(b"\n") {
        text.push(b'\n');
        report::line("");
    }
    ensure!(
        text.split(|&byte| byte == b'\n').all(|line| line.len() <= LONGEST_LINE),
        "a terminal cuts a line of over {LONGEST_LINE} bytes, so nothing was stored; save the \
         case in files, and use --input and --output"
    );
    Ok(Some(text))
}
