//! The environment variables that are pinned, so that a verdict is the same in every shell.
//!
//! Each language pins its own in `language/`. All other variables pass through.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;

/// The locale: UTF-8 text, English messages, and numbers and sorting as in C.
const LOCALE: &[(&str, &str)] = if cfg!(target_os = "macos") {
    &[("LANG", "C"), ("LC_CTYPE", "en_US.UTF-8")]
} else {
    &[("LANG", "C.UTF-8")]
};

/// Variables that would override the locale. In these lists a final `*` matches any ending.
const LOCALE_OVERRIDES: &[&str] = &["LANGUAGE", "LC_*"];
const TERMINAL: &[&str] =
    &["COLUMNS", "LINES", "COLORTERM", "FORCE_COLOR", "NO_COLOR", "CLICOLOR*", "TERM_PROGRAM*"];
/// Allocator settings, which change what new memory holds, how much is resident, and how fast it is
/// allocated.
const ALLOCATOR: &[&str] = &["MALLOC_*", "Malloc*", "GLIBC_TUNABLES", "MIMALLOC_*", "TCMALLOC_*"];

/// One change to the user's environment.
#[derive(Clone, Debug)]
pub struct Variable {
    pub name: OsString,
    /// The new value. `None` removes the variable.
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

/// Returns the variables for a tool such as a compiler, whose messages the runner has to parse.
pub fn for_tool() -> Vec<Variable> {
    static OVERRIDES: LazyLock<Vec<Variable>> = LazyLock::new(|| unset_all(LOCALE_OVERRIDES));
    let mut variables = OVERRIDES.clone();
    for (name, value) in LOCALE {
        variables.push(Variable::set(name, value));
    }
    variables
}

/// Returns the variables for a program on the user's terminal. They are those of a judged program,
/// except that the terminal stays visible.
pub fn for_terminal() -> Vec<Variable> {
    static REMOVED: LazyLock<Vec<Variable>> = LazyLock::new(|| unset_all(ALLOCATOR));
    let mut variables = for_tool();
    variables.extend_from_slice(&REMOVED);
    variables.push(Variable::set("TZ", "UTC"));
    variables
}

/// Returns the variables for a judged program, which keeps its temporary files in `folder`.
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

/// Returns changes that remove each of the user's variables that matches one of the `patterns`.
fn unset_all(patterns: &[&str]) -> Vec<Variable> {
    let mut variables = Vec::new();
    for (name, _) in std::env::vars_os() {
        if patterns.iter().any(|pattern| matches_pattern(&name.to_string_lossy(), pattern)) {
            variables.push(Variable::unset(name));
        }
    }
    variables
}

fn matches_pattern(name: &str, pattern: &str) -> bool {
    match pattern.strip_suffix('*') {
        Some(start) => name.starts_with(start),
        None => name == pattern,
    }
}
