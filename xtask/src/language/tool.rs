//! Finding and running a compiler or an interpreter.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::CompileError;
use crate::process::{self, Limits, Request};

/// The first of `names` on the PATH. `package` tells the user what to install.
pub fn find(names: &[&str], package: &str) -> Result<PathBuf> {
    let found = names.iter().find_map(|name| which::which(name).ok());
    found.with_context(|| format!("`{}` is not on PATH; install {package}", names[0]))
}

/// What a tool printed, or its complaint.
pub fn run(argv: &[OsString], cwd: Option<&Path>) -> Result<Result<String, CompileError>> {
    let run = process::run(&Request { argv, stdin: None, cwd, limits: Limits::tool(120) })?;
    let stdout = String::from_utf8_lossy(&run.stdout).into_owned();
    if run.succeeded() {
        return Ok(Ok(stdout));
    }
    let mut said = stdout + &String::from_utf8_lossy(&run.stderr);
    if said.is_empty() {
        said = format!("the compiler: {}", run.ending);
    }
    Ok(Err(CompileError(said)))
}
