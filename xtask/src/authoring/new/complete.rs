//! `new --full` on a problem that exists: adds the files that it lacks, and changes no other.

use std::path::PathBuf;

use anyhow::Result;

use super::signature::Outline;
use super::{LIBRARIES, pages, require_libraries, rustfmt, slug};
use crate::calls::Signature;
use crate::catalogue::package::Role;
use crate::catalogue::pages::Page;
use crate::catalogue::problem::Problem;
use crate::catalogue::transaction::Transaction;
use crate::catalogue::workspace::Workspace;
use crate::language::Language;
use crate::language::rust::{self, site};
use crate::support::files;

const EMPTY_LIBRARY: &str = "\
//! What the solvers share. Move the parser and the printer here, behind
//! `pub fn run(solve: fn(…) -> …)`, and practice gives a typed starter in every language.
";

/// Returns the paths that were written. The caller holds the workspace's lock.
pub fn complete(workspace: &Workspace, problem: &Problem) -> Result<Vec<PathBuf>> {
    require_libraries(workspace)?;
    let (package, taken) = (&problem.package, slug::Taken::in_workspace(workspace)?);
    let (brute, generator) = sources(problem)?;
    let mut missing = Vec::new();
    if package.library().is_none() {
        missing.push((package.dir.join("src/lib.rs"), EMPTY_LIBRARY.to_string()));
    }
    let binaries =
        [("brute", Role::Approach("brute".into()), brute), ("gen", Role::Generator, generator)];
    for (suffix, role, code) in binaries {
        if package.binary(&role).is_none() {
            taken.check_free(&format!("{}-{suffix}", problem.slug))?;
            missing.push((
                problem.binary_path(suffix),
                rustfmt(&code, &workspace.root).unwrap_or(code),
            ));
        }
    }
    for (name, text) in pages(problem.title()) {
        if Page::load(&problem.dir, name)?.is_none() {
            missing.push((problem.dir.join(name), text));
        }
    }

    let mut transaction = Transaction::new(&workspace.root);
    for (path, text) in &missing {
        transaction.create(path, text.as_bytes())?;
    }
    let mut written: Vec<PathBuf> = missing.into_iter().map(|(path, _)| path).collect();
    if let Some(manifest) = with_libraries(problem)?.filter(|_| !written.is_empty()) {
        let path = package.dir.join("Cargo.toml");
        transaction.overwrite(&path, manifest.as_bytes())?;
        written.push(path);
    }
    transaction.commit()?;
    Ok(written)
}

/// An unwritten brute force and a generator that suit the problem.
fn sources(problem: &Problem) -> Result<(String, String)> {
    let signature = Signature::of(problem).ok();
    if let Some(signature) = signature.as_ref().filter(|it| it.uses_notation) {
        let outline = Outline::read(&site::starter(signature))?;
        return Ok((outline.solver(&signature.library), outline.generator()));
    }
    let mut brute = rust::starter::without_outline(&Language::Rust.starter(problem, false)?.text);
    if let Some(signature) = &signature {
        brute = rust::as_program(&brute, signature);
    }
    Ok((brute, include_str!("templates/gen.rs.in").to_string()))
}

/// Returns Cargo.toml with the libraries that the new files use, or `None` if it has them.
fn with_libraries(problem: &Problem) -> Result<Option<String>> {
    let present = problem.package.dependencies()?;
    let lacking = LIBRARIES.into_iter().filter(|name| !present.contains_key(*name));
    let lines: String =
        lacking.map(|name| format!("{name} = {{ path = \"../{name}\" }}\n")).collect();
    let text = files::read_text(&problem.package.dir.join("Cargo.toml"))?;
    let table = "[dependencies]\n";
    Ok((!lines.is_empty()).then(|| match text.split_once(table) {
        Some((before, after)) => [before, table, &lines, after].concat(),
        None => [&text, "\n", table, &lines].concat(),
    }))
}
