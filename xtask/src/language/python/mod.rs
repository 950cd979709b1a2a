//! Python 3.

mod driver;
mod starter;

use std::ffi::OsString;
use std::path::Path;

use anyhow::Result;

use super::function::{Functions, Width};
use super::program::DEBUG_VARIABLE;
use super::source::{Built, Source};
use super::tool::{Search, ToolPackage};
use super::{Crash, Program, Toolchain, script};
use crate::calls::notation::Spelling;
use crate::calls::{Method, Signature};
use crate::process::Variable;
use crate::support::cache::Cache;
use crate::support::files;

const BLANK_STARTER: &str = r#"import sys

sys.setrecursionlimit(1_000_000)


def main() -> None:
    tokens = iter(sys.stdin.read().split())
    # For example: n = int(next(tokens))
    raise NotImplementedError("read the input and print the answer")


main()
"#;

const SCRIPTS: [(&str, &str); 5] = [
    ("snapshot.py", include_str!("snapshot.py")),
    ("main.py", include_str!("main.py")),
    ("whetstone_launcher.py", include_str!("whetstone_launcher.py")),
    ("whetstone_recursion.py", include_str!("whetstone_recursion.py")),
    ("whetstone_failure.py", include_str!("whetstone_failure.py")),
];

/// These variables say where Python and its packages are. Python's other variables change how it
/// runs.
const KEPT_VARIABLES: [&str; 6] = [
    "PYTHON",
    "PYTHONPATH",
    "PYTHONHOME",
    "PYTHONPLATLIBDIR",
    "PYTHONUSERBASE",
    "PYTHONNOUSERSITE",
];

const PACKAGE: ToolPackage = ToolPackage {
    name: "Python",
    oldest: "3.9",
    commands: ["apt install python3", "brew install python", "winget install Python.Python.3.13"],
};

/// A small function's call takes about 128 bytes.
const CALLS_PER_MB: u64 = 8192;

pub struct Python;

impl Toolchain for Python {
    fn title(&self) -> &'static str {
        "Python"
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["py"]
    }

    fn build(&self, source: &Source, cache: &Cache) -> Result<Built> {
        let stage = script::stage(source, cache, &SCRIPTS)?;
        let entry = match &source.function {
            Some(signature) => driver::write(&stage.dir, signature)?,
            None => stage.dir.join("main.py"),
        };
        let snapshot = stage.dir.join("snapshot.py");
        let python = Search {
            variable: "PYTHON",
            names: &["python3", "python", "py"],
            probe_args: &["-S", &snapshot.to_string_lossy(), &source.path.to_string_lossy()],
            package: PACKAGE,
        }
        .find_with(&variables())?;

        let mut arguments: Vec<OsString> = vec!["-B".into()];
        if source.for_debugger {
            let script = include_bytes!("whetstone_debugger.py");
            files::create(&stage.dir.join("whetstone_debugger.py"), script)?;
            arguments.extend(["-X".into(), format!("debug_variable={DEBUG_VARIABLE}").into()]);
        }
        arguments.push(entry.into());
        script::built(source, PACKAGE, &python.probe_output, |interpreter| {
            Program::built(source.language, interpreter, arguments, stage)
        })
    }

    /// The launcher caps the recursion limit at `deepest`.
    fn runtime_flags(&self, memory_mb: u64) -> Vec<String> {
        vec!["-X".into(), format!("deepest={}", memory_mb.clamp(128, 384) * CALLS_PER_MB)]
    }

    fn environment(&self, _memory_mb: u64) -> Vec<Variable> {
        variables()
    }

    /// A RecursionError's traceback takes more memory than the calls did.
    fn headroom_mb(&self) -> u64 {
        768
    }

    fn crash_messages(&self) -> &'static [(&'static str, Crash)] {
        &[("RecursionError", Crash::StackOverflow), ("MemoryError", Crash::OutOfMemory)]
    }

    fn blank_starter(&self) -> &'static str {
        BLANK_STARTER
    }

    fn opening_lines(&self) -> &'static [&'static str] {
        &["from __future__ "]
    }

    fn functions(&self) -> Option<&dyn Functions> {
        Some(self)
    }

    fn is_interpreted(&self) -> bool {
        true
    }

    /// The driver forks for each input.
    fn runs_batches(&self) -> bool {
        cfg!(unix)
    }

    fn time_factor(&self) -> u32 {
        3
    }

    fn debugger(&self, _argv: &[OsString], _stdin: Option<&Path>) -> Option<String> {
        None
    }

    fn can_trace(&self) -> bool {
        true
    }
}

impl Functions for Python {
    fn starter(&self, signature: &Signature) -> String {
        starter::starter(signature)
    }

    fn heading(&self, method: &Method, signature: &Signature) -> String {
        starter::declaration(method, signature)
    }

    fn spelling(&self) -> &'static Spelling {
        &starter::SPELLING
    }

    fn too_wide(&self) -> &'static [Width] {
        &[]
    }
}

fn variables() -> Vec<Variable> {
    let mut variables = script::unset_all("PYTHON", &KEPT_VARIABLES);
    variables.extend(script::unset_all("PYPY", &[]));
    variables.extend([
        script::search_path("PYTHONPATH"),
        Variable::set("PYTHONBREAKPOINT", "0"),
        Variable::set("PYTHONHASHSEED", "0"),
        Variable::set("PYTHONUTF8", "1"),
        Variable::set("PYTHON_COLORS", "0"),
    ]);
    variables
}
