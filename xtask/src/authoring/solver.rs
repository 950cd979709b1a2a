//! Adds a solver to a problem, as its reference or as another approach.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use syn::{Block, ImplItem, Item};

use super::new::slug::{self, Taken};
use crate::calls::Signature;
use crate::catalogue::problem::Problem;
use crate::catalogue::workspace::Workspace;
use crate::judge::programs::Programs;
use crate::language::CompileError;
use crate::language::rust::{as_program, starter};
use crate::support::files::{self, shown};
use crate::support::syntax::{RustFile, tokens};
use crate::support::text::excerpt;

/// The role that a new solver gets in its problem.
pub enum Place {
    Approach(String),
    Reference,
}

impl Place {
    pub fn name(&self, problem: &Problem) -> String {
        match self {
            Place::Approach(approach) => format!("{}-{approach}", problem.slug),
            Place::Reference => problem.reference().name.clone(),
        }
    }

    pub fn path(&self, problem: &Problem) -> PathBuf {
        match self {
            Place::Approach(approach) => problem.binary_path(approach),
            Place::Reference => problem.reference().source.clone(),
        }
    }

    /// Refuses a place that is not free.
    pub fn check(&self, workspace: &Workspace, problem: &Problem) -> Result<()> {
        let Place::Approach(approach) = self else {
            let (slug, path) = (&problem.slug, self.path(problem));
            let instead = "keep yours beside it with --name";
            ensure!(
                problem.settings.draft,
                "{slug} is no draft, so its reference stays; {instead}"
            );
            ensure!(
                is_blank(&path)?,
                "{} holds more than `todo!()`, and stays; {instead}",
                shown(&path)
            );
            return Ok(());
        };
        ensure!(
            slug::is_well_formed(&format!("a-{approach}")),
            "`{approach}` cannot name an approach; use a few lower-case letters, digits and \
             single dashes, such as `two-pointers`"
        );
        ensure!(
            approach != "gen" && approach != "check",
            "`gen` and `check` are reserved for a problem's generator and checker; choose \
             another name"
        );
        Taken::in_workspace(workspace)?.check_free(&self.name(problem))
    }
}

/// Turns an attempt's code into a solver's: adds a `main`, and removes the starter's outline.
pub fn from_attempt(problem: &Problem, attempt: &str) -> String {
    let code = starter::without_outline(attempt).trim_end().to_string() + "\n";
    Signature::of(problem).map_or(code.clone(), |signature| as_program(&code, &signature))
}

/// Whether a solver is yet to be written: each function but `main` is only a `todo!()`.
pub fn is_blank(path: &Path) -> Result<bool> {
    let file = RustFile::read(path)?;
    let mut bodies = Vec::new();
    for item in &file.items {
        match item {
            Item::Fn(function) if function.sig.ident != "main" => bodies.push(&*function.block),
            Item::Impl(block) => {
                for member in &block.items {
                    if let ImplItem::Fn(method) = member {
                        bodies.push(&method.block);
                    }
                }
            }
            Item::Mod(_) => return Ok(false),
            _ => {}
        }
    }
    if bodies.is_empty()
        && let Some(main) = file.function("main")
    {
        bodies.push(&main.block);
    }
    let is_todo = |body: &&Block| match &body.stmts[..] {
        [only] => tokens(file.text_of(only)).first().is_some_and(|first| first.text == "todo"),
        _ => false,
    };
    Ok(!bodies.is_empty() && bodies.iter().all(is_todo))
}

/// Writes the solver, and undoes that unless cargo can build it. The crate has its own edition and
/// lints.
pub fn install(workspace: &Workspace, problem: &Problem, place: &Place, code: &str) -> Result<()> {
    let _lock = workspace.lock()?;
    place.check(workspace, problem)?;
    let path = place.path(problem);
    let mut replaced = None;
    if let Place::Reference = place {
        replaced = Some(files::read(&path)?);
        files::replace(&path, code.as_bytes())?;
    } else {
        files::create(&path, code.as_bytes())?;
    }
    let built = build(workspace, &problem.slug, &place.name(problem));
    if built.is_err() {
        match replaced {
            Some(old) => files::replace(&path, &old)?,
            None => {
                fs::remove_file(&path).with_context(|| format!("cannot remove {}", shown(&path)))?
            }
        }
    }
    built
}

fn build(workspace: &Workspace, slug: &str, name: &str) -> Result<()> {
    let problem = workspace.problem(slug)?;
    for solver in Programs::build(workspace, &problem, |binary| binary.name == name)?.solvers {
        if let Err(error) = &solver.program {
            bail!(uncompiled(error));
        }
    }
    Ok(())
}

pub fn uncompiled(error: &CompileError) -> String {
    let diagnostics = excerpt::compiler(&error.uncoloured());
    format!("the attempt does not compile as a solver, so it was not kept\n{diagnostics}")
}
