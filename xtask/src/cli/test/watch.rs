//! `test --watch`: after each save, what it affects.

use std::collections::BTreeSet;

use anyhow::Result;

use super::{Args, Status, judge};
use crate::catalogue::checker;
use crate::catalogue::workspace::Workspace;
use crate::cli::watch::{Change, Dependencies, Rounds};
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
    let mut rounds = Rounds::new();
    if let Some(workspace) = &workspace {
        // A broken problem may be mended by a save, but a mistyped one never.
        for slug in args.slugs.iter().filter(|slug| !workspace.mentions(slug)) {
            workspace.problem(slug)?;
        }
        let paths = ["crates", "problems", "Cargo.toml"].map(|name| workspace.root.join(name));
        rounds.subscribe_to_existing(&paths)?;
    }
    for path in args.cases.iter().chain(&args.solution) {
        rounds.watcher.subscribe(path)?;
    }
    if let Some(path) = &args.overrides.checker {
        rounds.watcher.subscribe(path)?;
        // A checker that does not compile has told of none of its headers.
        for beside in files::entries(&std::path::absolute(path)?.with_file_name(""))? {
            if beside.is_file() && checker::is_header(&beside) {
                rounds.watcher.subscribe(&beside)?;
            }
        }
    }
    if let Some(path) = &args.junit {
        rounds.watcher.ignore(path);
    }

    let mut scope = Scope::All;
    loop {
        rounds.start();
        // A report has to cover everything, or it would turn green while a problem still fails.
        let results = judge(args, if args.junit.is_some() { &Scope::All } else { &scope });
        let judged = results.solvers.iter().map(|result| Some(Dependencies::of(result)));
        rounds.finish(args.solution.as_deref(), judged.chain(results.errors.iter().map(|_| None)));
        report::watching();
        scope = wait(args, workspace.as_ref(), &mut rounds)?;
    }
}

/// Waits for a save that affects something that was asked for.
fn wait(args: &Args, workspace: Option<&Workspace>, rounds: &mut Rounds) -> Result<Scope> {
    let mut slugs = BTreeSet::new();
    while slugs.is_empty() {
        for change in rounds.wait()? {
            let path = match change {
                Change::Saved(path) => path,
                Change::Dependency { problems } if workspace.is_some() => {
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
