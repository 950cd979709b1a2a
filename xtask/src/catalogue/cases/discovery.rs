//! Finds the cases in a folder.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail, ensure};
use walkdir::WalkDir;

use super::pairing::{self, FileRole};
use super::{Case, Data, Origin};
use crate::catalogue::checker;
use crate::support::files::{self, shown};
use crate::support::text::names::natural;

/// What a folder holds.
#[derive(Default)]
pub struct FoundCases {
    /// The cases, in natural order of their names.
    pub cases: Vec<Case>,
    /// Inputs and answers that lack a partner, and files that cannot be read.
    pub errors: Vec<anyhow::Error>,
    /// Files that are no part of a case.
    pub others: Vec<PathBuf>,
    /// The files of each case, by its name. A case may have two answers, `x.out` and `x.ans`.
    pub files: BTreeMap<String, CaseFiles>,
}

/// The files whose names make them part of one case.
#[derive(Clone, Default)]
pub struct CaseFiles {
    pub inputs: Vec<PathBuf>,
    pub answers: Vec<PathBuf>,
}

/// Finds the cases in `dir` and its subfolders.
pub fn find(dir: &Path) -> FoundCases {
    let mut found = FoundCases::default();
    let mut paths = walk(dir, &mut found.errors);
    let checker = dir.join(checker::NAME);
    if checker::is_folder(&checker) {
        paths.retain(|path| !path.starts_with(&checker));
    }
    pair(dir, paths, found)
}

/// Like [`find`], but returns an error if there are no cases, or if one is incomplete.
pub fn all_in(dir: &Path) -> Result<Vec<Case>> {
    let FoundCases { cases, errors, .. } = find(dir);
    if let Some(error) = errors.into_iter().next() {
        return Err(error);
    }
    ensure!(!cases.is_empty(), "{} has no cases; store one with `add`", shown(dir));
    Ok(cases)
}

/// Finds the cases in a folder that the user names, which may be an ICPC package.
pub fn find_foreign(dir: &Path) -> Result<FoundCases> {
    ensure!(dir.is_dir() || !is_archive(dir), "{} is an archive; unpack it first", shown(dir));
    ensure!(dir.is_dir(), "{} is not a folder", shown(dir));
    let dir = std::path::absolute(dir)?;
    let groups = ["data/sample", "data/secret"].map(|group| dir.join(group));
    if !groups.iter().any(|group| group.is_dir()) {
        return Ok(find(&dir));
    }
    let mut errors = Vec::new();
    let is_case = |path: &PathBuf| {
        let is_display_copy =
            files::extension(path) == "out" && path.with_extension("ans").is_file();
        let mut folders = path.ancestors().take_while(|folder| *folder != dir);
        let is_attached = folders.any(|folder| files::extension(folder) == "files");
        groups.iter().any(|group| path.starts_with(group)) && !is_display_copy && !is_attached
    };
    let (paths, others) = walk(&dir, &mut errors).into_iter().partition(is_case);
    Ok(pair(&dir.join("data"), paths, FoundCases { errors, others, ..FoundCases::default() }))
}

pub fn is_archive(path: &Path) -> bool {
    ["zip", "tar", "gz", "tgz", "bz2", "xz", "zst", "7z", "rar", "kpp"]
        .contains(&files::extension(path).as_str())
}

/// Pairs `paths` into cases: first by their extensions, then by other judges' conventions.
fn pair(dir: &Path, paths: Vec<PathBuf>, mut found: FoundCases) -> FoundCases {
    let mut named = BTreeMap::<String, CaseFiles>::new();
    let mut rest = BTreeMap::new();
    for path in paths {
        match pairing::by_extension(&relative(dir, &path)) {
            Some((role, name)) => named.entry(name).or_default().add(role, path),
            None => _ = rest.insert(relative(dir, &path), path),
        }
    }
    for (_, lone) in named.extract_if(.., |_, case_files| !case_files.is_complete()) {
        for path in lone.answers {
            let is_compiled = path.ends_with("a.out") && files::is_executable(&path);
            if !is_compiled {
                rest.insert(relative(dir, &path), path);
            }
        }
        rest.extend(lone.inputs.into_iter().map(|path| (relative(dir, &path), path)));
    }
    let mut conventional = BTreeMap::<String, CaseFiles>::new();
    for (file, path) in &rest {
        match pairing::by_convention(file, |other| rest.contains_key(other)) {
            Some((role, name)) => conventional.entry(name).or_default().add(role, path.clone()),
            None => found.others.push(path.clone()),
        }
    }
    for (name, case_files) in conventional {
        if case_files.is_complete() {
            let merged = named.entry(name).or_default();
            merged.inputs.extend(case_files.inputs);
            merged.answers.extend(case_files.answers);
        } else {
            found
                .errors
                .extend(case_files.inputs.iter().map(|path| unpaired(path, "answer", "out")));
            found
                .errors
                .extend(case_files.answers.iter().map(|path| unpaired(path, "input", "in")));
        }
    }
    found.files = named.clone();
    for (name, case_files) in named {
        match case_files.into_case(name) {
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

/// Lists the regular files below `dir`. Whatever cannot be listed is added to `errors`.
fn walk(dir: &Path, errors: &mut Vec<anyhow::Error>) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    let entries = WalkDir::new(dir).follow_links(true).sort_by_file_name().into_iter();
    let is_ignored = |path: &Path| path != dir && files::is_ignored(&files::name(path));
    for entry in entries.filter_entry(|entry| !is_ignored(entry.path())) {
        match entry {
            Ok(entry) if entry.file_type().is_dir() => {}
            Ok(entry) if entry.file_type().is_file() => paths.push(entry.into_path()),
            Ok(entry) => {
                let path = shown(entry.path());
                errors.push(anyhow!("{path} is a pipe or a device, not a file; remove it"));
            }
            Err(error) => {
                let path = error.path().unwrap_or(dir);
                match error.io_error() {
                    // Emacs marks a file that it edits with a link to nowhere.
                    _ if is_ignored(path) => {}
                    Some(cause) => errors.push(anyhow!("cannot read {}: {cause}", shown(path))),
                    None => errors.push(anyhow!("{} is a link that loops; remove it", shown(path))),
                }
            }
        }
    }
    paths
}

impl CaseFiles {
    fn add(&mut self, role: FileRole, path: PathBuf) {
        match role {
            FileRole::Input => self.inputs.push(path),
            FileRole::Answer => self.answers.push(path),
        }
    }

    fn is_complete(&self) -> bool {
        !self.inputs.is_empty() && !self.answers.is_empty()
    }

    fn into_case(self, name: String) -> Result<Case> {
        for paths in [&self.inputs, &self.answers] {
            for pair in paths.windows(2) {
                if files::read(&pair[0])? != files::read(&pair[1])? {
                    let (first, second) = (shown(&pair[0]), shown(&pair[1]));
                    bail!("{first} and {second} differ, and are both of case `{name}`; remove one");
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
}

/// Makes the error for a file that lacks its `missing` partner, which would have `extension`.
fn unpaired(path: &Path, missing: &str, extension: &str) -> anyhow::Error {
    let partner = match pairing::by_extension(&files::name(path)) {
        Some((_, stem)) => format!("{stem}.{extension} beside it"),
        None => "one that is named to match".to_string(),
    };
    anyhow!("{} has no {missing}; write {partner}, or remove it", shown(path))
}
