//! A solver and the libraries that it uses, as one Rust file.
//!
//! The solver comes first and keeps its line numbers. Each library follows as a module.

mod extern_crates;
mod impls;
mod library;
mod macros;
mod modules;
mod prune;
mod rewrite;
pub mod site;

use std::path::Path;

use anyhow::Result;

use crate::calls::Signature;
use crate::catalogue::package::Package;
use crate::catalogue::problem::Problem;
use crate::language::rust::as_program;
use crate::support::syntax::tokens;
use library::Library;
use modules::read_crate;
use rewrite::{indented, module_names, names_taken_from};
use rewrite::{with_exports_within_crate, with_paths_from_root, with_paths_renamed};

/// Bundles the solver at `path` with the parts of `package`'s library and dependencies that it
/// uses.
pub fn bundle(path: &Path, package: &Package) -> Result<String> {
    with_libraries(read_crate(path)?, package)
}

/// Bundles a user's file, which gets a `main` if it is only the problem's function.
pub fn bundle_solution(path: &Path, problem: &Problem) -> Result<String> {
    let mut solver = read_crate(path)?;
    if let Ok(signature) = Signature::of(problem) {
        solver = as_program(&solver, &signature);
    }
    with_libraries(solver, &problem.package)
}

fn with_libraries(solver: String, package: &Package) -> Result<String> {
    let own_modules = module_names(&tokens(&solver));
    let has_modules = !own_modules.is_empty();
    let mut libraries = Library::within_reach_of(package)?;
    libraries.retain(|library| !own_modules.contains(&library.name.as_str()));
    let names: Vec<String> = libraries.iter().map(|library| library.name.clone()).collect();

    // A library comes before its dependencies, so all its users are known when it is reached.
    let mut solver = extern_crates::replaced(solver, None, &libraries)?;
    let mut users = solver.clone();
    let mut has_macros = false;
    let mut modules = String::new();
    for library in &libraries {
        let name = &library.name;
        let wanted = names_taken_from(name, &tokens(&users));
        if !wanted.is_empty() {
            let code = prune::needed_code(library, wanted, &users, &libraries)?;
            has_macros |= !library.macro_names()?.is_empty();
            let body = indented(&with_paths_from_root(&code, Some(name), &names));
            modules += &format!("\n#[allow(dead_code, unused_imports)]\nmod {name} {{\n{body}}}\n");
            users += &code;
        }
    }
    if has_macros {
        modules = with_exports_within_crate(&modules);
    }
    if has_modules {
        solver = with_paths_from_root(&solver, None, &names);
    }
    for name in &names {
        // This removes the leading colons of `::name::…`, which would look for a crate.
        solver = with_paths_renamed(&solver, name, name);
    }
    Ok(format!("{}\n{modules}", solver.trim_end()))
}
