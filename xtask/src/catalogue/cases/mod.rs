//! Cases: what they are, and finding and storing them.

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

pub use discovery::{Found, all_in, find, find_foreign, is_archive};

#[derive(Clone, Debug)]
pub struct Case {
    /// Its path in the folder, less the extension, with `/` between the parts.
    pub name: String,
    pub input: Data,
    pub answer: Data,
    pub origin: Origin,
}

/// Where a case came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// A pair of files, or a sample on its way to becoming one.
    Stored,
    Generated(Recipe),
    /// An input of the user's own, with the reference's answer.
    Own,
}

impl Case {
    pub fn is_sample(&self) -> bool {
        self.name.split('/').any(|part| part.to_ascii_lowercase().starts_with("sample"))
    }

    /// Whether any sensible approach, however slow, gets through it.
    pub fn is_light(&self) -> bool {
        self.is_sample() || self.recipe().is_some_and(Recipe::is_light)
    }

    pub fn recipe(&self) -> Option<Recipe> {
        match self.origin {
            Origin::Generated(recipe) => Some(recipe),
            Origin::Stored | Origin::Own => None,
        }
    }

    /// Its name, and its input's path if it has one.
    pub fn place(&self) -> String {
        match self.input.path() {
            Some(path) => format!("{} ({})", self.name, files::shown(path)),
            None => self.name.clone(),
        }
    }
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

    /// In bytes; 0 for a file that cannot be read.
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

/// Keeps the case called `text` or, if there is none, those whose name contains it.
/// Among several problems, an exact name anywhere counts for all of them.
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
