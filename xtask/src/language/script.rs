//! The build of an interpreted language, which is one run of a script of ours.
//!
//! The script gets the path of the user's file, and finds that file's text in `text` beside itself.
//! It saves the text and the local modules there, for a launcher to run. It prints these fields,
//! separated by NUL: the real interpreter, since a version manager's shim would add to the
//! solution's time; its version; the syntax error, if any; and each module's path.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::source::{Built, Source};
use super::tool::ToolPackage;
use super::{CompileError, Program};
use crate::process::Variable;
use crate::support::cache::{Cache, Entry};
use crate::support::files;

/// Makes a folder with the source's text and these scripts, each given as a name and a text.
pub fn stage(source: &Source, cache: &Cache, scripts: &[(&str, &str)]) -> Result<Entry> {
    let stage = cache.stage()?;
    files::create(&stage.dir.join("text"), &source.text)?;
    for (name, text) in scripts {
        files::create(&stage.dir.join(name), text.as_bytes())?;
    }
    Ok(stage)
}

/// Parses the script's output. `program` makes the program from the interpreter's path. Only a
/// function needs the `package`'s oldest version, for its starter and its driver.
pub fn built(
    source: &Source,
    package: ToolPackage,
    output: &str,
    program: impl FnOnce(PathBuf) -> Program,
) -> Result<Built> {
    let mut fields = output.split('\0');
    let [interpreter, version, syntax_error] = [(); 3].map(|()| fields.next().unwrap_or_default());
    if source.function.is_some() {
        package.ensure_recent(version)?;
    }
    let program = match syntax_error {
        "" => Ok(program(interpreter.into())),
        error => Err(CompileError::Compiler(error.to_string())),
    };
    Ok(Built { program, sources: fields.map(PathBuf::from).collect() })
}

/// Unsets each of the user's variables whose name begins with `prefix`, except those in `kept`.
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

/// Returns the search path in variable `name` with its folders made absolute, since a case runs in
/// another folder.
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
