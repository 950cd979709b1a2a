//! Cases: finding them in a folder, and reading them.

mod pairing;

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use walkdir::WalkDir;

use crate::files::{self, shown};
use crate::text::names::{natural, nearest};
use pairing::Side;

#[derive(Clone, Debug)]
pub struct Case {
    /// Its path in the folder, less the extension, with `/` between the parts.
    pub name: String,
    pub input: Data,
    pub answer: Data,
}

/// An input or an answer, stored or made on the spot.
#[derive(Clone, Debug)]
pub enum Data {
    File(PathBuf),
    Bytes(Vec<u8>),
}

impl Data {
    pub fn read(&self) -> Result<Cow<'_, [u8]>> {
        match self {
            Data::File(path) => files::read(path).map(Cow::Owned),
            Data::Bytes(bytes) => Ok(Cow::Borrowed(bytes)),
        }
    }

    pub fn path(&self) -> Option<&Path> {
        match self {
            Data::File(path) => Some(path),
            Data::Bytes(_) => None,
        }
    }
}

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
    let mut found = Found::default();
    let mut named = BTreeMap::<String, Halves>::new();
    let mut add = |named: &mut BTreeMap<String, Halves>, path: PathBuf, claim| match claim {
        Some((Side::Input, name)) => named.entry(name).or_default().inputs.push(path),
        Some((Side::Answer, name)) => named.entry(name).or_default().answers.push(path),
        None => found.others.push(path),
    };
    let (paths, errors) = walk(dir);
    for path in paths {
        let claim = pairing::by_extension(&relative(dir, &path));
        add(&mut named, path, claim);
    }
    found.errors = errors;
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
        let lone = |path: &Path, lacks: &str, extension: &str| {
            let (path, partner) = (shown(path), files::name(Path::new(&name)));
            Err(anyhow!(
                "{path} has no {lacks}; write {partner}.{extension} beside it, or remove it"
            ))
        };
        match (self.inputs.into_iter().next(), self.answers.into_iter().next()) {
            (Some(input), Some(answer)) => {
                Ok(Case { name, input: Data::File(input), answer: Data::File(answer) })
            }
            (Some(input), None) => lone(&input, "answer", "out"),
            (None, Some(answer)) => lone(&answer, "input", "in"),
            (None, None) => unreachable!("a name comes from a file"),
        }
    }
}

/// Keeps the case called `text` or, if there is none, those whose name contains it.
/// Among several problems, an exact name anywhere counts for all of them.
pub fn filter(lists: &mut [&mut Vec<Case>], text: &str) -> Result<()> {
    let names = || lists.iter().flat_map(|cases| cases.iter()).map(|case| case.name.as_str());
    let exact = names().any(|name| name == text);
    let outcome = match names().any(|name| name.contains(text)) {
        true => Ok(()),
        false => Err(anyhow!("no case matches `{text}`{}", nearest(text, names()))),
    };
    for cases in lists {
        cases.retain(|case| if exact { case.name == text } else { case.name.contains(text) });
    }
    outcome
}
