//! Finding a language's compiler or interpreter.

use std::env;
use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::language::Language;
use crate::support::files;

pub fn find(language: Language) -> Result<PathBuf> {
    let (names, package): (&[&str], _) = match language {
        Language::Rust => (&["rustc"], "Rust, with rustup"),
        Language::Python => (&["python3", "python"], "Python 3 (on Debian: apt install python3)"),
        Language::Cpp => (&["g++", "clang++"], "GCC or Clang (on Debian: apt install g++)"),
        Language::C => (&["gcc", "clang"], "GCC or Clang (on Debian: apt install gcc)"),
        Language::Java => (&["javac"], "a JDK (on Debian: apt install default-jdk)"),
        Language::Javascript => (&["node", "nodejs"], "Node.js (on Debian: apt install nodejs)"),
        Language::Go => (&["go"], "Go (on Debian: apt install golang-go)"),
    };
    let found = names.iter().find_map(|name| on_path(name));
    found.with_context(|| format!("`{}` is not on PATH; install {package}", names[0]))
}

pub fn on_path(name: &str) -> Option<PathBuf> {
    let name = format!("{name}{}", env::consts::EXE_SUFFIX);
    let path = env::var_os("PATH")?;
    let mut candidates = env::split_paths(&path).map(|dir| dir.join(&name));
    std::path::absolute(candidates.find(|file| files::is_executable(file))?).ok()
}
