//! Problems and cases from elsewhere.

pub mod companion;
pub mod examples;
pub mod package;
pub mod pasted;
pub mod server;

use anyhow::Result;

use crate::authoring::new;
use crate::catalogue::cases::store::{Stored, store};
use crate::catalogue::cases::{self, Case};
use crate::catalogue::settings::Settings;
use crate::catalogue::workspace::Workspace;

/// What an import changed, and what it could not.
#[derive(Default)]
pub struct Imported {
    /// The problem is new.
    pub created: bool,
    pub added: usize,
    pub unchanged: usize,
    pub errors: Vec<anyhow::Error>,
}

/// Stores the cases. If the problem is new, it is made with these settings.
/// The caller holds the workspace's lock.
pub fn import(
    workspace: &Workspace,
    slug: &str,
    settings: &Settings,
    cases: &[Case],
) -> Result<Imported> {
    let created = !workspace.has_solver(slug);
    if created {
        new::create(workspace, slug, settings, &[], new::Layout::OneFile)?;
    }
    let dir = workspace.problem_dir(slug);
    let present = cases::find(&dir).cases;
    let mut imported = Imported { created, ..Imported::default() };
    for case in cases {
        let stored =
            || store(&dir, &present, &case.name, &case.input.read()?, &case.answer.read()?);
        match stored() {
            Ok(Stored::New) => imported.added += 1,
            Ok(Stored::Already) => imported.unchanged += 1,
            Err(error) => imported.errors.push(error),
        }
    }
    Ok(imported)
}
