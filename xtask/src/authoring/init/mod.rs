//! Makes a workspace with no problems, for one person or a study group.
//!
//! The workspace has no copy of the runner. Its `xtask` crate only starts one.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Result, ensure};

use crate::catalogue::transaction::{self, Transaction};
use crate::support::files::{self, shown};
use crate::support::lock;

/// The sources of `kit` and `testgen`, by path. An installed runner has no other way to them, and a
/// test keeps this copy in step.
const LIBRARIES: &str = include_str!("libraries.json");
/// The launcher reads the runner's path from this file, which git ignores.
const RUNNER_FILE: &str = ".xtask-runner";

/// A workspace does not work without these.
const NEEDED: [(&str, &str); 5] = [
    ("Cargo.toml", include_str!("templates/workspace.toml.in")),
    (".cargo/config.toml", "[alias]\nxtask = \"run --quiet --package xtask-launcher --\"\n"),
    ("xtask/Cargo.toml", include_str!("templates/launcher.toml.in")),
    ("xtask/src/main.rs", include_str!("templates/launcher.rs.in")),
    ("problems/.gitkeep", ""),
];

/// A new repository may have these already.
const OPTIONAL: [(&str, &str); 4] = [
    ("README.md", include_str!("templates/README.md.in")),
    (".github/workflows/test.yml", include_str!("templates/workflow.yml.in")),
    (
        ".gitattributes",
        "* text=auto eol=lf\n\n# Git keeps cases byte for byte.\nproblems/** -text\n",
    ),
    ("rustfmt.toml", "use_small_heuristics = \"Max\"\n"),
];

const IGNORED: &str = "\
/target
/practice
/removed
/.xtask-*
# Every new problem changes the lock file, so two people's changes to it would conflict.
/Cargo.lock
";

/// Returns the optional files that were there already, and were kept.
pub fn init(dir: &Path) -> Result<Vec<&'static str>> {
    let root = files::real_path(dir);
    ensure!(!root.is_file(), "{} is a file; name a folder", shown(dir));
    std::fs::create_dir_all(&root)?;
    let _lock = lock::folder(&root)?;
    transaction::recover(&root)?;

    let libraries: BTreeMap<String, Vec<String>> = serde_json::from_str(LIBRARIES)?;
    let mut transaction = Transaction::new(&root);
    for (name, text) in NEEDED {
        transaction.create(&root.join(name), text.as_bytes())?;
    }
    for (name, lines) in libraries {
        transaction.create(&root.join(name), (lines.join("\n") + "\n").as_bytes())?;
    }
    let (kept, new): (Vec<_>, Vec<_>) =
        OPTIONAL.into_iter().partition(|(name, _)| root.join(name).exists());
    for (name, text) in new {
        transaction.create(&root.join(name), text.as_bytes())?;
    }
    let own_rules = files::read_text_if_present(&root.join(".gitignore"))?.unwrap_or_default();
    transaction.replace(&root.join(".gitignore"), (own_rules + IGNORED).as_bytes())?;
    transaction
        .replace(&root.join(RUNNER_FILE), std::env::current_exe()?.to_string_lossy().as_bytes())?;
    transaction.commit()?;
    Ok(kept.into_iter().map(|(name, _)| name).collect())
}
