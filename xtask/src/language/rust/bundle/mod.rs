//! A solver and the libraries that it uses, as one Rust file.
//!
//! The solver comes first and keeps its line numbers. Each library follows as a module.

mod library;
mod rewrite;

use std::path::Path;

use anyhow::Result;

use crate::catalogue::package::Package;
use library::Library;
use rewrite::Code;

/// The solver at `path`, with as much of `package`'s library and dependencies as it uses.
pub fn bundle(path: &Path, package: Option<&Package>) -> Result<String> {
    let solver = Code::read_crate(path)?;
    let mut unused = package.map_or(Ok(Vec::new()), Library::within_reach_of)?;
    unused.retain(|library| !solver.declares_module(&library.name));
    let names: Vec<String> = unused.iter().map(|library| library.name.clone()).collect();

    // A library comes before those that it depends on, so its users are all known by its turn.
    let mut parts = vec![solver];
    let mut modules = String::new();
    for library in unused {
        let wanted: Vec<&str> = parts.iter().flat_map(|part| part.uses_of(&library.name)).collect();
        if !wanted.is_empty() {
            let code = library.read(&wanted)?;
            let body = code.with_paths_from_root(Some(&library.name), &names).indented();
            let name = library.name;
            modules += &format!("\n#[allow(dead_code, unused_imports)]\nmod {name} {{\n{body}}}\n");
            parts.push(code);
        }
    }
    let solver = match parts[0].has_modules() {
        true => parts[0].with_paths_from_root(None, &names).text,
        false => parts.swap_remove(0).text,
    };
    Ok(format!("{}\n{modules}", solver.trim_end()))
}
