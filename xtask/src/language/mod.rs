//! The languages that a solution may be written in.

mod java;
mod program;
pub mod rust;
pub mod source;
mod toolchain;

use std::path::Path;

use clap::ValueEnum;

use crate::support::files;
use program::Runtime;

pub use program::{CompileError, Compiled, Program};

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Language {
    #[value(alias = "rs")]
    Rust,
    #[value(alias = "py")]
    Python,
    #[value(alias = "c++")]
    Cpp,
    C,
    Java,
    #[value(alias = "js")]
    Javascript,
    Go,
}

impl Language {
    /// Going by the file's extension.
    pub fn of(path: &Path) -> Option<Self> {
        let extension = files::extension(path);
        let claims = |language: &Self| language.extensions().contains(&extension.as_str());
        Self::value_variants().iter().copied().find(claims)
    }

    /// The usual one first.
    pub fn extensions(self) -> &'static [&'static str] {
        match self {
            Language::Rust => &["rs"],
            Language::Python => &["py"],
            Language::Cpp => &["cpp", "cc", "cxx"],
            Language::C => &["c"],
            Language::Java => &["java"],
            Language::Javascript => &["js", "mjs", "cjs"],
            Language::Go => &["go"],
        }
    }
}
