//! Writing a case so that it appears whole or not at all.
//!
//! The input is written under a hidden name, then the answer, and then the input is renamed.
//! An answer that has such a hidden input beside it is no case yet, and no error.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::Case;
use super::discovery::{self, CaseFiles};
use crate::support::files::{self, shown};
use crate::support::text::encoding::clean;
use crate::support::text::names::nearest;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stored {
    New,
    /// That very case was there.
    Already,
}

/// Stores a case in `dir`, which holds the cases `present`. Nothing is ever overwritten.
/// The caller has held the workspace's lock since it listed them.
pub fn store(
    dir: &Path,
    present: &[Case],
    name: &str,
    input: &[u8],
    answer: &[u8],
) -> Result<Stored> {
    check_name(name)?;
    if let Some(case) = present.iter().find(|case| case.name == name) {
        for (data, bytes) in [(&case.input, input), (&case.answer, answer)] {
            if clean(&data.read()?) != clean(bytes) {
                let path = data.path().unwrap_or(dir);
                let fix = "rename or remove it, or correct it with `add --replace`";
                bail!("{} exists and differs, and was kept; {fix}", shown(path));
            }
        }
        return Ok(Stored::Already);
    }

    let [input_path, answer_path] = ["in", "out"].map(|side| dir.join(format!("{name}.{side}")));
    let pending = pending_input(&answer_path);
    if pending.exists() && !input_path.exists() {
        _ = fs::remove_file(&answer_path);
    }
    for path in [&input_path, &answer_path] {
        ensure!(!path.exists(), "{} exists, and was kept; rename or remove it", shown(path));
    }
    files::replace(&pending, input).with_context(|| format!("cannot store {name}"))?;
    files::create(&answer_path, answer)?;
    fs::rename(&pending, &input_path)
        .with_context(|| format!("cannot write {}", shown(&input_path)))?;
    Ok(Stored::New)
}

/// The files of a case that has to be in `dir`.
pub fn files_of(dir: &Path, name: &str) -> Result<CaseFiles> {
    let mut all = discovery::find(dir).files;
    all.remove(name).with_context(|| {
        format!("{} has no case `{name}` to replace{}", shown(dir), nearest(name, all.keys()))
    })
}

/// Corrects a case in the files that it has. The caller holds the workspace's lock.
pub fn replace(dir: &Path, name: &str, input: &[u8], answer: &[u8]) -> Result<()> {
    let CaseFiles { inputs, answers } = files_of(dir, name)?;
    let mut contents = Vec::new();
    for (paths, bytes) in [(&inputs, input), (&answers, answer)] {
        for path in paths {
            contents.push((path.as_path(), bytes));
        }
    }
    files::replace_together(&contents)
}

/// Where the input of this answer waits while the case is being written.
pub fn pending_input(answer: &Path) -> PathBuf {
    answer.with_file_name(format!(".{}.pending", files::name(&answer.with_extension("in"))))
}

/// Refuses a name that would leave the folder, or that discovery would pass over.
pub fn check_name(name: &str) -> Result<()> {
    let is_plain = |part: &str| {
        (1..=200).contains(&part.len())
            && !files::is_litter(part)
            && !part.contains(|c: char| c.is_control() || "\\:".contains(c))
    };
    ensure!(
        name.split('/').all(is_plain),
        "`{name}` cannot name a case; use a name such as `no-stores` or `edge/no-stores`"
    );
    Ok(())
}
