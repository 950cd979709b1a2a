//! Imports problems and cases from other formats.

pub mod companion;
pub mod examples;
mod limits;
pub mod package;
pub mod page;
pub mod server;
mod statement;

use anyhow::Result;

use crate::authoring::new;
use crate::catalogue::cases::store::{self, Stored};
use crate::catalogue::cases::{self, Case};
use crate::catalogue::settings::Settings;
use crate::catalogue::transaction::Transaction;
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
    let mut transaction = Transaction::new(&workspace.root);
    let imported = stage(&mut transaction, workspace, slug, settings, cases)?;
    transaction.commit()?;
    Ok(imported)
}

/// Like [`import`], but only adds the files to `transaction`, so that more can be stored with them.
fn stage(
    transaction: &mut Transaction,
    workspace: &Workspace,
    slug: &str,
    settings: &Settings,
    cases: &[Case],
) -> Result<Imported> {
    let created = !workspace.has_solver(slug);
    if created {
        new::stage_bare(transaction, workspace, slug, settings)?;
    }
    let dir = workspace.problem_dir(slug);
    let present = cases::find(&dir).cases;
    let mut imported = Imported { created, ..Imported::default() };
    for case in cases {
        let read_and_check = || {
            let (input, answer) = (case.input.read()?, case.answer.read()?);
            anyhow::Ok((store::check(&dir, &present, &case.name, &input, &answer)?, input, answer))
        };
        match read_and_check() {
            Ok((Stored::New, input, answer)) => {
                store::add(transaction, &dir, &case.name, &input, &answer)?;
                imported.added += 1;
            }
            Ok((Stored::Already, ..)) => imported.unchanged += 1,
            Err(error) => imported.errors.push(error),
        }
    }
    Ok(imported)
}
