//! The files that a compiler read. A build may be reused while all of them are unchanged.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use crate::support::digest::{Digest, changed_since};
use crate::support::files;

/// Something that a build depends on. Each path is absolute, and need not exist.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum BuildInput {
    /// A file, compared by its contents.
    File(PathBuf),
    /// A folder that was searched, compared by the names in it: a new file could hide another.
    Folder(PathBuf),
    /// A file that came with the compiler, compared by its size and date. There are too many
    /// such files to read for every run.
    Installed(PathBuf),
}

/// The inputs of one build, and a digest of their state at that time.
#[derive(Serialize, Deserialize)]
pub struct Fingerprint {
    pub inputs: Vec<BuildInput>,
    digest: Digest,
}

impl BuildInput {
    fn path(&self) -> &Path {
        match self {
            BuildInput::File(path) | BuildInput::Folder(path) | BuildInput::Installed(path) => path,
        }
    }

    /// Returns `None` if the input cannot be read.
    fn digest(&self) -> Option<Digest> {
        match self {
            BuildInput::File(path) => Digest::of_file(path),
            BuildInput::Folder(path) => {
                let mut names = files::entries(path).ok()?;
                names.sort();
                Some(Digest::of(&names))
            }
            BuildInput::Installed(path) => Digest::of_stamp(path),
        }
    }
}

impl Fingerprint {
    pub fn of(mut inputs: Vec<BuildInput>) -> Self {
        inputs.sort();
        inputs.dedup();
        Fingerprint { digest: digest_of(&inputs), inputs }
    }

    /// The fingerprint of a build that began at `started`. Returns `None` if an input has changed
    /// since then, because the compiler may have read either version.
    pub fn of_build(inputs: Vec<BuildInput>, started: SystemTime) -> Option<Self> {
        let fingerprint = Fingerprint::of(inputs);
        for input in &fingerprint.inputs {
            // If a file has just been deleted, the date of its folder shows that.
            let nearest = input.path().ancestors().find(|path| path.exists());
            if nearest.is_some_and(|path| changed_since(path, started)) {
                return None;
            }
        }
        Some(fingerprint)
    }

    /// Whether every input is unchanged.
    pub fn is_current(&self) -> bool {
        self.digest == digest_of(&self.inputs)
    }
}

fn digest_of(inputs: &[BuildInput]) -> Digest {
    let states: Vec<_> = inputs.iter().map(|input| (input.path(), input.digest())).collect();
    Digest::of(&states)
}

/// The paths of the inputs that did not come with the compiler.
pub fn user_paths(inputs: &[BuildInput]) -> Vec<PathBuf> {
    let own = inputs.iter().filter(|input| !matches!(input, BuildInput::Installed(_)));
    own.map(|input| input.path().to_path_buf()).collect()
}

/// Parses a `.d` file, in which a compiler lists its inputs in Make's syntax.
/// Relative paths are joined to `base`.
pub fn parse_dep_info(text: &str, base: &Path) -> Vec<PathBuf> {
    let text = text.replace("\\\r\n", " ").replace("\\\n", " ");
    let mut paths = Vec::new();
    for rule in text.lines().filter(|line| !line.starts_with('#')) {
        let Some((_target, files)) = rule.split_once(": ") else { continue };
        // No path contains a NUL, so a NUL can stand for an escaped space.
        for word in files.replace("\\ ", "\0").split(' ').filter(|word| !word.is_empty()) {
            paths.push(base.join(word.replace('\0', " ")));
        }
    }
    paths
}
