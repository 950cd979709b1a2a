//! Test cases, and how they are found and stored.

mod discovery;
mod pairing;
pub mod recipe;
pub mod store;

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use crate::support::files;
use crate::support::text::names::nearest;
use recipe::Recipe;

pub use discovery::{FoundCases, all_in, find, find_foreign, is_archive};

#[derive(Clone, Debug)]
pub struct Case {
    /// The case's path in its folder, without the extension, and with `/` as the separator.
    pub name: String,
    pub input: Data,
    pub answer: Data,
    pub origin: Origin,
}

/// Where a case came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// A pair of files, or a sample that is about to be stored.
    Stored,
    Generated(Recipe),
    /// An input of the user's own, with the reference's answer.
    Own,
}

impl Case {
    pub fn is_sample(&self) -> bool {
        self.name.split('/').any(|part| part.to_ascii_lowercase().starts_with("sample"))
    }

    /// Whether even a slow approach finishes this case in time.
    pub fn is_light(&self) -> bool {
        self.is_sample() || self.recipe().is_some_and(Recipe::is_light)
    }

    pub fn recipe(&self) -> Option<Recipe> {
        match self.origin {
            Origin::Generated(recipe) => Some(recipe),
            Origin::Stored | Origin::Own => None,
        }
    }

    /// Returns the case's name, and its input's path if it has one.
    pub fn place(&self) -> String {
        match self.input.path() {
            Some(path) => format!("{} ({})", self.name, files::shown(path)),
            None => self.name.clone(),
        }
    }
}

/// An input or an answer, in a file or in memory.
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

    /// Returns the length in bytes, or 0 for a file that cannot be read.
    pub fn len(&self) -> u64 {
        match self {
            Data::File(path) => path.metadata().map_or(0, |file| file.len()),
            Data::Bytes(bytes) => bytes.len() as u64,
        }
    }

    pub fn path(&self) -> Option<&Path> {
        match self {
            Data::File(path) => Some(path),
            Data::Bytes(_) => None,
        }
    }
}

/// Keeps the case named `text` or, if there is none, the cases whose names contain `text`. An exact
/// match in one list turns off partial matches in all of them.
pub fn filter(lists: &mut [&mut Vec<Case>], text: &str) -> Result<()> {
    let names = || lists.iter().flat_map(|cases| cases.iter()).map(|case| case.name.as_str());
    let exact = names().any(|name| name == text);
    let matches = names().any(|name| name.contains(text));
    ensure!(matches, "no case matches `{text}`{}", nearest(text, names()));
    for cases in lists {
        cases.retain(|case| if exact { case.name == text } else { case.name.contains(text) });
    }
    Ok(())
}
