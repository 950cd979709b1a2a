//! Commands that start a debugger, for the user to paste.

use std::ffi::OsString;
use std::path::Path;

use crate::support::text::escape::shell;

/// Returns the command for an executable: gdb, or lldb on macOS. The debugger waits at its prompt,
/// so that the user can set a breakpoint and type `run`.
pub fn native(argv: &[OsString], stdin: Option<&Path>) -> String {
    let program = words(&argv[..1]);
    let mut arguments = words(&argv[1..]);
    let stdin = stdin.map(|path| words(&[path.into()]));
    if cfg!(target_os = "macos") {
        let setting = stdin.map(|path| format!("settings set target.input-path {path}"));
        let setting = setting.map(|setting| format!("-o {} ", shell(&setting)));
        return format!("lldb {}-- {program} {arguments}", setting.unwrap_or_default());
    }
    let Some(stdin) = stdin else { return format!("gdb --args {program} {arguments}") };
    arguments += &format!("< {stdin}");
    format!("gdb -ex {} {program}", shell(&format!("set args {arguments}")))
}

/// Quotes and joins arguments for a shell.
pub fn words(argv: &[OsString]) -> String {
    let words: Vec<String> =
        argv.iter().map(|word| shell(&word.to_string_lossy()).into_owned()).collect();
    words.join(" ")
}
