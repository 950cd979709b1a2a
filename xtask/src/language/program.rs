//! From source to something that can be run.

use std::ffi::OsString;
use std::path::PathBuf;

use crate::process;
use crate::support::cache;
use crate::support::text::escape::uncoloured;

#[derive(Clone, Debug)]
pub struct Program {
    pub(super) argv: Vec<OsString>,
    pub(super) runtime: Runtime,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Runtime {
    /// It takes its limits from the process, as an executable or Python does.
    Plain,
    Java,
    Node,
}

/// What the compiler said, as it drew it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CompileError(pub String);

impl CompileError {
    pub fn uncoloured(&self) -> String {
        uncoloured(self.0.trim_end())
    }
}

/// A compile error is a verdict on the source, not a failure to judge it.
pub type Compiled = Result<Program, CompileError>;

impl Program {
    pub fn native(path: PathBuf) -> Self {
        Program { argv: vec![path.into()], runtime: Runtime::Plain }
    }

    /// Changes when it is built again.
    pub fn stamp(&self) -> impl std::hash::Hash {
        cache::stamp(self.argv[0].as_ref())
    }

    /// The command line that runs it within a memory limit.
    pub fn argv(&self, memory_mb: u64) -> Vec<OsString> {
        // These two size their stack and heap by their own lights, not by the process's limits.
        let flags = match self.runtime {
            Runtime::Plain => String::new(),
            // A heap that starts small is collected before its garbage counts as memory used.
            Runtime::Java => format!(
                "-Xss{}m -Xms8m -Xmx{}m -XX:+UseSerialGC -XX:-UsePerfData -Dfile.encoding=UTF-8",
                memory_mb.min(1024),
                memory_mb.max(8),
            ),
            Runtime::Node => format!(
                "--stack-size={} --max-old-space-size={}",
                process::stack_bytes(memory_mb.min(1024)) / 1024 * 9 / 10,
                memory_mb.max(16),
            ),
        };
        let mut argv = self.argv.clone();
        argv.splice(1..1, flags.split_whitespace().map(OsString::from));
        argv
    }
}
