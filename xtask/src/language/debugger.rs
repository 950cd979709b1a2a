//! Commands that start a debugger, for the user to paste.

use std::ffi::OsString;
use std::path::Path;

use crate::support::text::escape::shell;

/// For an executable: gdb, or lldb where that is the usual one. It stops before it starts, to
/// let the user set a breakpoint and say `run`.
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

/// Arguments as a shell needs them written.
pub fn words(argv: &[OsString]) -> String {
    let words: Vec<String> =
        argv.iter().map(|word| shell(&word.to_string_lossy()).into_owned()).collect();
    words.join(" ")
}
