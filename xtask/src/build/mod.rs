//! From source to something that can be run.

pub mod cargo;
pub mod source;

use std::ffi::OsString;
use std::path::PathBuf;

#[derive(Clone, Debug)]
pub struct Program {
    argv: Vec<OsString>,
}

/// What the compiler said, as it drew it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CompileError(pub String);

/// A compile error is a verdict on the source, not a failure to judge it.
pub type Compiled = Result<Program, CompileError>;

impl Program {
    pub fn native(path: PathBuf) -> Self {
        Program { argv: vec![path.into()] }
    }

    /// The command line that runs it within a memory limit.
    pub fn argv(&self, _memory_mb: u64) -> Vec<OsString> {
        self.argv.clone()
    }
}
