//! Adds and replaces stored cases.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use super::Case;
use super::discovery::{self, CaseFiles};
use crate::catalogue::transaction::Transaction;
use crate::support::files::{self, shown};
use crate::support::text::encoding::clean;
use crate::support::text::names::nearest;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stored {
    New,
    /// An identical case was already there.
    Already,
}

/// Tells whether the case is new to `dir`, which holds the cases `present`. Returns an error if
/// storing it would overwrite a file. The caller has held the lock since it listed the cases.
pub fn check(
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

    for path in ["in", "out"].map(|extension| dir.join(format!("{name}.{extension}"))) {
        ensure!(!path.exists(), "{} exists, and was kept; rename or remove it", shown(&path));
    }
    Ok(Stored::New)
}

/// Adds a case that [`check`] found to be new.
pub fn add(
    transaction: &mut Transaction,
    dir: &Path,
    name: &str,
    input: &[u8],
    answer: &[u8],
) -> Result<()> {
    transaction.create(&dir.join(format!("{name}.in")), input)?;
    transaction.create(&dir.join(format!("{name}.out")), answer)
}

/// Returns the files of the case `name`, or an error if `dir` has no such case.
pub fn files_of(dir: &Path, name: &str) -> Result<CaseFiles> {
    let mut all = discovery::find(dir).files;
    all.remove(name).with_context(|| {
        format!("{} has no case `{name}` to replace{}", shown(dir), nearest(name, all.keys()))
    })
}

/// Replaces the contents of a case, in the files that it has.
pub fn replace(
    transaction: &mut Transaction,
    dir: &Path,
    name: &str,
    input: &[u8],
    answer: &[u8],
) -> Result<()> {
    let CaseFiles { inputs, answers } = files_of(dir, name)?;
    for (paths, bytes) in [(&inputs, input), (&answers, answer)] {
        for path in paths {
            transaction.replace(path, bytes)?;
        }
    }
    Ok(())
}

/// Refuses a name that would leave the folder, or that discovery would ignore.
pub fn check_name(name: &str) -> Result<()> {
    let is_plain = |part: &str| {
        (1..=200).contains(&part.len())
            && !files::is_ignored(part)
            && !part.contains(|c: char| c.is_control() || "\\:".contains(c))
    };
    ensure!(
        name.split('/').all(is_plain),
        "`{name}` cannot name a case; use a name such as `no-stores` or `edge/no-stores`"
    );
    Ok(())
}
