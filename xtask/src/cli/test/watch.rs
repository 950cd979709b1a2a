//! `test --watch`: after each save, judges what the save affects.

use std::collections::BTreeSet;

use anyhow::Result;

use super::plan::RoundScope;
use super::{Args, Status, judge};
use crate::catalogue::checker;
use crate::catalogue::selection::Selector;
use crate::catalogue::workspace::Workspace;
use crate::cli::watch::{Dependencies, Rounds, Trigger};
use crate::report::{self, Writer};
use crate::support::files;

pub fn run(out: &mut Writer, args: &Args) -> Result<Status> {
    let workspace = if args.is_standalone() { None } else { Some(Workspace::find()?) };
    let mut rounds = Rounds::new();
    if let Some(workspace) = &workspace {
        // A save may fix a broken problem, but never a mistyped slug.
        for word in &args.select.slugs {
            if let Selector::Slug(slug) = Selector::of(word, workspace)
                && !workspace.mentions(&slug)
            {
                workspace.problem(&slug)?;
            }
        }
        let paths = ["crates", "problems", "Cargo.toml"].map(|name| workspace.root.join(name));
        rounds.subscribe_to_existing(&paths)?;
    }
    for path in args.cases.iter().chain(&args.solution) {
        rounds.watcher.subscribe(path)?;
    }
    if let Some(path) = &args.overrides.checker {
        rounds.watcher.subscribe(path)?;
        // A checker that does not compile lists none of its headers.
        for beside in files::entries(&std::path::absolute(path)?.with_file_name(""))? {
            if beside.is_file() && checker::is_header(&beside) {
                rounds.watcher.subscribe(&beside)?;
            }
        }
    }
    if let Some(path) = &args.junit {
        rounds.watcher.ignore(path);
    }

    let mut scope = RoundScope::All;
    loop {
        rounds.start();
        // A JUnit report must cover every problem, or it would pass while another still fails.
        let (results, _) =
            judge(out, args, if args.junit.is_some() { &RoundScope::All } else { &scope });
        let judged = results.solvers.iter().map(|result| Some(Dependencies::of(result)));
        rounds.finish(args.solution.as_deref(), judged.chain(results.errors.iter().map(|_| None)));
        report::results::watching(out);
        scope = wait(args, workspace.as_ref(), &mut rounds)?;
    }
}

/// Waits for a save that affects a problem that the user asked for.
fn wait(args: &Args, workspace: Option<&Workspace>, rounds: &mut Rounds) -> Result<RoundScope> {
    let mut slugs = BTreeSet::new();
    while slugs.is_empty() {
        for change in rounds.wait()? {
            let path = match change {
                Trigger::Saved(path) => path,
                Trigger::Dependency { problems } if workspace.is_some() => {
                    slugs.extend(problems);
                    continue;
                }
                _ => return Ok(RoundScope::All),
            };
            let Some((workspace, slug)) = workspace.and_then(|it| Some((it, it.owner_of(&path)?)))
            else {
                return Ok(RoundScope::All);
            };
            let words = &args.select.slugs;
            if words.is_empty()
                || words.iter().any(|word| Selector::of(word, workspace).matches(&slug))
            {
                slugs.insert(slug);
            }
        }
    }
    Ok(RoundScope::Only(slugs))
}
