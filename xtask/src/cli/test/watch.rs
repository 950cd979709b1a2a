//! `test --watch`: after each save, what it affects.

use std::collections::BTreeSet;

use anyhow::Result;

use super::{Args, Status, judge};
use crate::catalogue::workspace::Workspace;
use crate::report;
use crate::support::watch::Saves;

/// The problems that a round judges, of those that were asked for.
pub enum Scope {
    All,
    Only(BTreeSet<String>),
}

impl Scope {
    pub fn includes(&self, slug: &str) -> bool {
        match self {
            Scope::All => true,
            Scope::Only(slugs) => slugs.contains(slug),
        }
    }
}

pub fn run(args: &Args) -> Result<Status> {
    let workspace = if args.is_standalone() { None } else { Some(Workspace::find()?) };
    let mut saves = Saves::new()?;
    if let Some(workspace) = &workspace {
        // A broken problem may be mended by a save, but a mistyped one never.
        for slug in args.slugs.iter().filter(|slug| !workspace.mentions(slug)) {
            workspace.problem(slug)?;
        }
        for name in ["crates", "problems", "Cargo.toml"] {
            let path = workspace.root.join(name);
            if path.exists() {
                saves.watch(&path)?;
            }
        }
    }
    for path in args.cases.iter().chain(&args.solution) {
        saves.watch(path)?;
    }

    let mut scope = Scope::All;
    loop {
        // A report has to cover everything, or it would turn green while a problem still fails.
        judge(args, if args.junit.is_some() { &Scope::All } else { &scope })?;
        report::watching();
        scope = wait(args, workspace.as_ref(), &mut saves)?;
    }
}

/// Waits for a save that affects something that was asked for.
fn wait(args: &Args, workspace: Option<&Workspace>, saves: &mut Saves) -> Result<Scope> {
    let own_report = args.junit.as_ref().and_then(|path| path.canonicalize().ok());
    let mut slugs = BTreeSet::new();
    while slugs.is_empty() {
        for path in saves.wait()? {
            if Some(&path) == own_report.as_ref() {
                continue;
            }
            let Some(slug) = workspace.and_then(|workspace| workspace.owner_of(&path)) else {
                return Ok(Scope::All);
            };
            let is_named = args.slugs.iter().any(|named| named.trim_end_matches('/') == slug);
            if is_named || args.slugs.is_empty() {
                slugs.insert(slug);
            }
        }
    }
    Ok(Scope::Only(slugs))
}
