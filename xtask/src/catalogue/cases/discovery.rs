//! Finding the cases in a folder.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use walkdir::WalkDir;

use super::pairing::{self, Side};
use super::{Case, Data, Origin, store};
use crate::support::files::{self, shown};
use crate::support::text::names::natural;

/// What a folder holds.
#[derive(Default)]
pub struct Found {
    /// In natural order.
    pub cases: Vec<Case>,
    /// Halves of cases, and files that cannot be read.
    pub errors: Vec<anyhow::Error>,
    /// Files that are no part of a case.
    pub others: Vec<PathBuf>,
}

/// The files that claim to be one case.
#[derive(Default)]
struct Halves {
    inputs: Vec<PathBuf>,
    answers: Vec<PathBuf>,
}

/// The cases in `dir` and below it.
pub fn find(dir: &Path) -> Found {
    let (paths, errors) = walk(dir);
    pair(dir, paths, Found { errors, ..Found::default() })
}

/// The same, for when there have to be some and all have to be whole.
pub fn all_in(dir: &Path) -> Result<Vec<Case>> {
    let Found { cases, errors, .. } = find(dir);
    errors.into_iter().next().map_or(Ok(()), Err)?;
    ensure!(!cases.is_empty(), "{} has no cases; store one with `add`", shown(dir));
    Ok(cases)
}

/// The cases in a folder that the user names, which may be an ICPC package.
pub fn find_foreign(dir: &Path) -> Result<Found> {
    ensure!(dir.is_dir() || !is_archive(dir), "{} is an archive; unpack it first", shown(dir));
    ensure!(dir.is_dir(), "{} is not a folder", shown(dir));
    let dir = std::path::absolute(dir)?;
    let groups = ["data/sample", "data/secret"].map(|group| dir.join(group));
    if !groups.iter().any(|group| group.is_dir()) {
        return Ok(find(&dir));
    }
    let (paths, errors) = walk(&dir);
    let (paths, others) =
        paths.into_iter().partition(|path| groups.iter().any(|group| path.starts_with(group)));
    Ok(pair(&dir.join("data"), paths, Found { cases: Vec::new(), errors, others }))
}

pub fn is_archive(path: &Path) -> bool {
    ["zip", "tar", "gz", "tgz", "bz2", "xz", "zst", "7z", "rar", "kpp"]
        .contains(&files::extension(path).as_str())
}

/// Adds to `found` what `paths` hold: first the plain pairs, then any others among the rest.
fn pair(dir: &Path, paths: Vec<PathBuf>, mut found: Found) -> Found {
    let mut named = BTreeMap::<String, Halves>::new();
    let mut rest = BTreeMap::new();
    for path in paths {
        match pairing::by_extension(&relative(dir, &path)) {
            Some((side, name)) => named.entry(name).or_default().add(side, path),
            None => _ = rest.insert(relative(dir, &path), path),
        }
    }
    for (_, lone) in named.extract_if(.., |_, halves| !halves.is_whole()) {
        let is_compiled = |path: &Path| path.ends_with("a.out") && files::is_executable(path);
        let is_answer = |path: &PathBuf| !store::pending_input(path).exists() && !is_compiled(path);
        rest.extend(
            lone.answers
                .into_iter()
                .filter(is_answer)
                .chain(lone.inputs)
                .map(|path| (relative(dir, &path), path)),
        );
    }
    let mut conventional = BTreeMap::<String, Halves>::new();
    for (file, path) in &rest {
        match pairing::by_convention(file, |other| rest.contains_key(other)) {
            Some((side, name)) => conventional.entry(name).or_default().add(side, path.clone()),
            None => found.others.push(path.clone()),
        }
    }
    for (name, halves) in conventional {
        if halves.is_whole() {
            let merged = named.entry(name).or_default();
            merged.inputs.extend(halves.inputs);
            merged.answers.extend(halves.answers);
        } else {
            found.errors.extend(halves.complaints());
        }
    }
    for (name, halves) in named {
        match halves.join(name) {
            Ok(case) => found.cases.push(case),
            Err(error) => found.errors.push(error),
        }
    }
    found.cases.sort_by_cached_key(|case| natural(&case.name));
    found
}

fn relative(dir: &Path, path: &Path) -> String {
    let parts = path.strip_prefix(dir).unwrap_or(path).iter().map(|part| part.to_string_lossy());
    parts.collect::<Vec<_>>().join("/")
}

/// The regular files below `dir`, and what stood in the way.
fn walk(dir: &Path) -> (Vec<PathBuf>, Vec<anyhow::Error>) {
    let (mut paths, mut errors) = (Vec::new(), Vec::new());
    let entries = WalkDir::new(dir).follow_links(true).sort_by_file_name().into_iter();
    let is_litter = |path: &Path| path != dir && files::is_litter(&files::name(path));
    for entry in entries.filter_entry(|entry| !is_litter(entry.path())) {
        match entry {
            Ok(entry) if entry.file_type().is_dir() => {}
            Ok(entry) if entry.file_type().is_file() => paths.push(entry.into_path()),
            Ok(entry) => errors.push(anyhow!(
                "{} is a pipe or a device, not a file; remove it",
                shown(entry.path())
            )),
            Err(error) => {
                let path = error.path().unwrap_or(dir);
                match error.io_error() {
                    // Emacs marks a file that it edits with a link to nowhere.
                    _ if is_litter(path) => {}
                    Some(cause) => errors.push(anyhow!("cannot read {}: {cause}", shown(path))),
                    None => errors.push(anyhow!("{} is a link that loops; remove it", shown(path))),
                }
            }
        }
    }
    (paths, errors)
}

impl Halves {
    fn add(&mut self, side: Side, path: PathBuf) {
        match side {
            Side::Input => self.inputs.push(path),
            Side::Answer => self.answers.push(path),
        }
    }

    fn is_whole(&self) -> bool {
        !self.inputs.is_empty() && !self.answers.is_empty()
    }

    fn join(self, name: String) -> Result<Case> {
        for paths in [&self.inputs, &self.answers] {
            for pair in paths.windows(2) {
                if files::read(&pair[0])? != files::read(&pair[1])? {
                    let (first, second) = (shown(&pair[0]), shown(&pair[1]));
                    return Err(anyhow!(
                        "{first} and {second} differ, and are both of case `{name}`; remove one"
                    ));
                }
            }
        }
        let [input, answer] = [self.inputs, self.answers].map(|mut paths| paths.swap_remove(0));
        Ok(Case {
            name,
            input: Data::File(input),
            answer: Data::File(answer),
            origin: Origin::Stored,
        })
    }

    /// What is wrong with each file when the other half is missing.
    fn complaints(&self) -> impl Iterator<Item = anyhow::Error> {
        let lone = |path: &PathBuf, lacks: &str, extension: &str| {
            let partner = match pairing::by_extension(&files::name(path)) {
                Some((_, stem)) => format!("{stem}.{extension} beside it"),
                None => "one that is named to match".to_string(),
            };
            anyhow!("{} has no {lacks}; write {partner}, or remove it", shown(path))
        };
        let inputs = self.inputs.iter().map(move |path| lone(path, "answer", "out"));
        inputs.chain(self.answers.iter().map(move |path| lone(path, "input", "in")))
    }
}
