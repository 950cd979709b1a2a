//! `test --watch`: after each save, what it affects.

use std::collections::BTreeSet;

use anyhow::Result;

use super::{Args, Status, judge};
use crate::catalogue::checker;
use crate::catalogue::workspace::Workspace;
use crate::cli::watch::{Change, Watch};
use crate::report;
use crate::support::files;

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
    let mut watch = Watch::new()?;
    if let Some(workspace) = &workspace {
        // A broken problem may be mended by a save, but a mistyped one never.
        for slug in args.slugs.iter().filter(|slug| !workspace.mentions(slug)) {
            workspace.problem(slug)?;
        }
        for name in ["crates", "problems", "Cargo.toml"] {
            let path = workspace.root.join(name);
            if path.exists() {
                watch.saves.watch(&path)?;
            }
        }
    }
    for path in args.cases.iter().chain(&args.solution) {
        watch.saves.watch(path)?;
    }
    if let Some(path) = &args.overrides.checker {
        watch.saves.watch(path)?;
        // A checker that does not compile has told of none of its headers.
        for beside in files::entries(&std::path::absolute(path)?.with_file_name(""))? {
            if beside.is_file() && checker::is_header(&beside) {
                watch.saves.watch(&beside)?;
            }
        }
    }
    if let Some(path) = &args.junit {
        watch.ignore(path);
    }

    let mut scope = Scope::All;
    loop {
        watch.start_round(args.solution.as_deref());
        // A report has to cover everything, or it would turn green while a problem still fails.
        let results = judge(args, if args.junit.is_some() { &Scope::All } else { &scope });
        for result in &results.solvers {
            watch.learn_from(result);
        }
        if !results.errors.is_empty() {
            watch.look_beside_solution();
        }
        report::watching();
        scope = wait(args, workspace.as_ref(), &mut watch)?;
    }
}

/// Waits for a save that affects something that was asked for.
fn wait(args: &Args, workspace: Option<&Workspace>, watch: &mut Watch) -> Result<Scope> {
    let mut slugs = BTreeSet::new();
    while slugs.is_empty() {
        for change in watch.wait()? {
            let path = match change {
                Change::Saved(path) => path,
                Change::Source { problems } if workspace.is_some() => {
                    slugs.extend(problems);
                    continue;
                }
                _ => return Ok(Scope::All),
            };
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
