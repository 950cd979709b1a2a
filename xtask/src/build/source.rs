//! A program from outside the workspace.

use std::path::Path;

use anyhow::{Result, ensure};

use super::{Compiled, Program};
use crate::files::shown;

pub fn build(path: &Path) -> Result<Compiled> {
    ensure!(path.is_file(), "{} is not a file", shown(path));
    Ok(Ok(Program::native(std::path::absolute(path)?)))
}
