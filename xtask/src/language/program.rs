//! What a build gives: something that can be run, or the compiler's complaint.

use std::ffi::OsString;
use std::path::PathBuf;

use super::Language;
use crate::support::cache;
use crate::support::text::escape::uncoloured;

#[derive(Clone, Debug)]
pub struct Program {
    /// The executable, or the runtime.
    pub(super) path: PathBuf,
    pub(super) arguments: Vec<OsString>,
    /// None for an executable that came ready made.
    pub(super) language: Option<Language>,
}

/// What the compiler said, as it drew it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CompileError(pub String);

/// A compile error is a verdict on the source, not a failure to judge it.
pub type Compiled = Result<Program, CompileError>;

/// A cause of death that a runtime names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Crash {
    /// It comes first, since by the end of the stack the memory is full too.
    StackOverflow,
    /// An allocation failed, perhaps before any of it was resident.
    OutOfMemory,
}

impl CompileError {
    pub fn uncoloured(&self) -> String {
        uncoloured(self.0.trim_end())
    }
}

impl Program {
    pub fn executable(path: PathBuf, language: Option<Language>) -> Self {
        Program { path, arguments: Vec::new(), language }
    }

    /// Changes when it is built again.
    pub fn stamp(&self) -> impl std::hash::Hash {
        cache::stamp(&self.path)
    }

    /// The command line that runs it within a memory limit.
    pub fn argv(&self, memory_mb: u64) -> Vec<OsString> {
        let mut argv = vec![OsString::from(&self.path)];
        if let Some(language) = self.language {
            let flags = language.toolchain().runtime_flags(memory_mb);
            argv.extend(flags.into_iter().map(OsString::from));
        }
        argv.extend(self.arguments.iter().cloned());
        argv
    }

    /// What its standard error says that it died of.
    pub fn read_crash(&self, stderr: &[u8]) -> Option<Crash> {
        let stderr = String::from_utf8_lossy(stderr);
        Language::all()
            .filter(|&language| self.language.is_none_or(|own| own == language))
            .flat_map(|language| language.toolchain().crash_messages())
            .chain(&[("Cannot allocate memory", Crash::OutOfMemory)])
            .filter(|(message, _)| stderr.contains(message))
            .map(|&(_, crash)| crash)
            .min()
    }
}
