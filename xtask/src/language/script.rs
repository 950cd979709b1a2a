//! The build of an interpreted language, which is one run of a script of ours.
//!
//! The script is given the path of the user's file, and finds its text in the file `text` beside
//! itself. It saves that text and the local modules there, for a launcher to run. It prints,
//! with a NUL between them: the true interpreter, since the time of a version manager's shim
//! would count against the solution; the syntax error, or nothing; and each module's path.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::source::{Built, Source};
use super::{CompileError, Program};
use crate::process::Variable;
use crate::support::cache::{Cache, Entry};
use crate::support::files;

/// A folder with the source's text, and these scripts, each a name and a text.
pub fn stage(source: &Source, cache: &Cache, scripts: &[(&str, &str)]) -> Result<Entry> {
    let stage = cache.stage()?;
    files::create(&stage.dir.join("text"), &source.text)?;
    for (name, text) in scripts {
        files::create(&stage.dir.join(name), text.as_bytes())?;
    }
    Ok(stage)
}

/// Reads what the script printed. `program` is given the interpreter.
pub fn built(answer: &str, program: impl FnOnce(PathBuf) -> Program) -> Built {
    let mut fields = answer.split('\0');
    let interpreter = fields.next().unwrap_or_default();
    let complaint = fields.next().unwrap_or_default();
    let sources = fields.map(PathBuf::from).collect();
    if complaint.is_empty() {
        Built { program: Ok(program(interpreter.into())), sources }
    } else {
        Built { program: Err(CompileError::Compiler(complaint.to_string())), sources }
    }
}

/// Removes each of the user's variables whose name begins with `prefix`, but for those `kept`.
pub fn unset_all(prefix: &str, kept: &[&str]) -> Vec<Variable> {
    let mut variables = Vec::new();
    for (name, _) in std::env::vars_os() {
        let text = name.to_string_lossy();
        if text.starts_with(prefix) && !kept.contains(&&*text) {
            variables.push(Variable::unset(name));
        }
    }
    variables
}

/// The user's list of folders in `name`, made to mean the same in the folder where a case runs.
pub fn search_path(name: &str) -> Variable {
    let list = std::env::var_os(name).unwrap_or_default();
    if list.is_empty() {
        return Variable::unset(name);
    }
    let mut folders = Vec::new();
    for folder in std::env::split_paths(&list) {
        folders.push(std::path::absolute(Path::new(".").join(&folder)).unwrap_or(folder));
    }
    Variable::set(name, std::env::join_paths(folders).unwrap_or(list))
}
