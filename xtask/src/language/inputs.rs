//! What a compiler read. A build is as good as new while all of that is unchanged.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use crate::support::digest::{Digest, changed_since};
use crate::support::files;

/// Each path is absolute, and need not exist.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Input {
    File(PathBuf),
    /// The names in a folder that was searched, where a new file could hide another.
    Folder(PathBuf),
    /// A part of the compiler, which is too large to read each time.
    Tool(PathBuf),
}

/// The inputs of one build, as they were then.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct Receipt {
    pub inputs: Vec<Input>,
    state: Digest,
}

impl Input {
    pub fn path(&self) -> &Path {
        match self {
            Input::File(path) | Input::Folder(path) | Input::Tool(path) => path,
        }
    }

    fn state(&self) -> Option<Digest> {
        match self {
            Input::File(path) => Digest::of_file(path),
            Input::Folder(path) => {
                let mut names = files::entries(path).ok()?;
                names.sort();
                Some(Digest::of(&names))
            }
            Input::Tool(path) => Digest::of_stamp(path),
        }
    }
}

impl Receipt {
    pub fn of(mut inputs: Vec<Input>) -> Self {
        inputs.sort();
        inputs.dedup();
        let states: Vec<Option<Digest>> = inputs.iter().map(Input::state).collect();
        Receipt { inputs, state: Digest::of(&states) }
    }

    pub fn still_holds(&self) -> bool {
        *self == Receipt::of(self.inputs.clone())
    }

    /// Whether a compiler that began at `moment` can only have read what this says. If not,
    /// there is no telling which version it got.
    pub fn has_held_since(&self, moment: SystemTime) -> bool {
        // For something that is not there, its folder tells whether it has just gone.
        let mut places = self
            .inputs
            .iter()
            .filter_map(|input| input.path().ancestors().find(|path| path.exists()));
        !places.any(|path| changed_since(path, moment))
    }
}

/// The paths of those that are no part of the compiler.
pub fn own_paths(inputs: &[Input]) -> Vec<PathBuf> {
    let own = inputs.iter().filter(|input| !matches!(input, Input::Tool(_)));
    own.map(|input| input.path().to_path_buf()).collect()
}

/// The files in a list of dependencies in Make's syntax, which most compilers can write.
/// Relative paths count from `base`.
pub fn in_makefile(text: &str, base: &Path) -> Vec<PathBuf> {
    let text = text.replace("\\\r\n", " ").replace("\\\n", " ");
    let mut paths = Vec::new();
    for rule in text.lines().filter(|line| !line.starts_with('#')) {
        let Some((_target, files)) = rule.split_once(": ") else { continue };
        // No path holds a NUL, so it can stand in for a space within one.
        for word in files.replace("\\ ", "\0").split(' ').filter(|word| !word.is_empty()) {
            paths.push(base.join(word.replace('\0', " ")));
        }
    }
    paths
}
