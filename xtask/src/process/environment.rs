//! The variables that are pinned, so that a verdict is the same in every shell.
//!
//! Those of one language are in that language's file. All others pass through.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;

/// UTF-8 text, English messages, and numbers and sorting as in C.
const LOCALE: &[(&str, &str)] = if cfg!(target_os = "macos") {
    &[("LANG", "C"), ("LC_CTYPE", "en_US.UTF-8")]
} else {
    &[("LANG", "C.UTF-8")]
};

/// A `*` stands for any ending.
const LOCALE_OVERRIDES: &[&str] = &["LANGUAGE", "LC_*"];
const TERMINAL: &[&str] =
    &["COLUMNS", "LINES", "COLORTERM", "FORCE_COLOR", "NO_COLOR", "CLICOLOR*", "TERM_PROGRAM*"];
/// These change what fresh memory holds, how much is resident, and how fast it is handed out.
const ALLOCATOR: &[&str] = &["MALLOC_*", "Malloc*", "GLIBC_TUNABLES", "MIMALLOC_*", "TCMALLOC_*"];

/// One change to the user's environment.
#[derive(Clone)]
pub struct Variable {
    pub name: OsString,
    /// None removes it.
    pub value: Option<OsString>,
}

impl Variable {
    pub fn set(name: impl Into<OsString>, value: impl Into<OsString>) -> Self {
        Variable { name: name.into(), value: Some(value.into()) }
    }

    pub fn unset(name: impl Into<OsString>) -> Self {
        Variable { name: name.into(), value: None }
    }

    pub(super) fn apply(&self, command: &mut Command) {
        match &self.value {
            Some(value) => command.env(&self.name, value),
            None => command.env_remove(&self.name),
        };
    }
}

/// For a compiler, whose messages the runner has to read.
pub fn for_tool() -> Vec<Variable> {
    static OVERRIDES: LazyLock<Vec<Variable>> = LazyLock::new(|| unset_all(LOCALE_OVERRIDES));
    let mut variables = OVERRIDES.clone();
    for (name, value) in LOCALE {
        variables.push(Variable::set(name, value));
    }
    variables
}

/// For a program on the user's terminal: all that a judged one gets, less what hides the terminal.
pub fn for_terminal() -> Vec<Variable> {
    static REMOVED: LazyLock<Vec<Variable>> = LazyLock::new(|| unset_all(ALLOCATOR));
    let mut variables = for_tool();
    variables.extend_from_slice(&REMOVED);
    variables.push(Variable::set("TZ", "UTC"));
    variables
}

/// For a judged program, which keeps its temporary files in its own `folder`.
pub fn for_judged(folder: &Path) -> Vec<Variable> {
    static REMOVED: LazyLock<Vec<Variable>> = LazyLock::new(|| unset_all(TERMINAL));
    let mut variables = for_terminal();
    variables.extend_from_slice(&REMOVED);
    variables.push(Variable::set("TERM", "dumb"));
    for name in ["PWD", "TMPDIR", "TMP", "TEMP"] {
        variables.push(Variable::set(name, folder));
    }
    variables
}

/// Removes each of the user's variables that fits one of the `patterns`.
fn unset_all(patterns: &[&str]) -> Vec<Variable> {
    let mut variables = Vec::new();
    for (name, _) in std::env::vars_os() {
        if patterns.iter().any(|pattern| fits(&name.to_string_lossy(), pattern)) {
            variables.push(Variable::unset(name));
        }
    }
    variables
}

fn fits(name: &str, pattern: &str) -> bool {
    match pattern.strip_suffix('*') {
        Some(start) => name.starts_with(start),
        None => name == pattern,
    }
}
