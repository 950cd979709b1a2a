//! Commands for the user to paste.

use crate::support::text::escape::shell;

/// A command line to paste, spelt as the user called us: through cargo, or installed.
pub fn command_line(words: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let through_cargo = std::env::var_os("CARGO_MANIFEST_DIR").is_some();
    let mut line = if through_cargo { "cargo xtask" } else { "xtask" }.to_string();
    for word in words {
        line += " ";
        line += &shell(word.as_ref());
    }
    line
}

/// A flag and its value as arguments, joined if the value could pass for a flag.
pub fn option(flag: &str, value: &str) -> Vec<String> {
    if value.starts_with('-') {
        vec![format!("{flag}={value}")]
    } else {
        vec![flag.to_string(), value.to_string()]
    }
}
