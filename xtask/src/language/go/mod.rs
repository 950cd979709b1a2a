//! Go.

mod build;
mod completion;
mod driver;
mod outline;
mod spelling;
mod starter;
mod trace;

use std::ffi::OsString;
use std::path::Path;

use anyhow::Result;

use super::function::Functions;
use super::source::{Built, Source};
use super::{Crash, Toolchain, Width, debugger};
use crate::calls::notation::Spelling;
use crate::calls::{Method, Signature};
use crate::process::Variable;
use crate::support::cache::Cache;

const BLANK_STARTER: &str = include_str!("templates/main.go");

/// Go's own limit on a stack, in bytes.
const LARGEST_STACK: u64 = 1_000_000_000;

pub struct Go;

impl Toolchain for Go {
    fn title(&self) -> &'static str {
        "Go"
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["go"]
    }

    fn build(&self, source: &Source, cache: &Cache) -> Result<Built> {
        match &source.function {
            Some(signature) => completion::build(source, |source, built_ins| {
                let compile =
                    |driver: &str| build::build(source, Some(&[driver, built_ins].concat()), cache);
                driver::build(source, signature, compile)
            }),
            None => build::build(source, None, cache),
        }
    }

    fn environment(&self, memory_mb: u64) -> Vec<Variable> {
        let memory = memory_mb << 20;
        // A stack doubles as it grows, and its smaller copies take as much again.
        let stack = (memory / 2).min(LARGEST_STACK);
        vec![
            // The last eighth leaves room for the program's code, and for one more allocation.
            Variable::set("GOMEMLIMIT", (memory / 8 * 7).to_string()),
            Variable::set("GOGC", "100"),
            // On more cores, the collector's idle workers would add to the CPU time.
            Variable::set("GOMAXPROCS", "1"),
            Variable::set("GOTRACEBACK", "single"),
            Variable::unset("GODEBUG"),
            Variable::set("ONLINE_JUDGE", "true"),
            // guard.go reads this variable.
            Variable::set("WHETSTONE_GO_STACK", stack.to_string()),
        ]
    }

    /// Pauses the program during garbage collection, or it could outgrow any limit. The pause is
    /// safe only in a program that was built with collector.go.
    fn built_environment(&self) -> Vec<Variable> {
        vec![Variable::set("GODEBUG", "gcstoptheworld=1")]
    }

    /// With other data in memory, a stack would pass the memory limit before it overflows.
    fn headroom_mb(&self) -> u64 {
        128
    }

    fn crash_messages(&self) -> &'static [(&'static str, Crash)] {
        &[
            ("fatal error: stack overflow", Crash::StackOverflow),
            ("runtime: out of memory", Crash::OutOfMemory),
        ]
    }

    fn shorten_crash(&self, stderr: &str) -> Option<String> {
        trace::shorten_stack_overflow(stderr)
    }

    fn blank_starter(&self) -> &'static str {
        BLANK_STARTER
    }

    fn opening_lines(&self) -> &'static [&'static str] {
        &["package ", "import "]
    }

    fn functions(&self) -> Option<&dyn Functions> {
        Some(self)
    }

    /// Uses Delve, unless only gdb is installed.
    fn debugger(&self, argv: &[OsString], stdin: Option<&Path>) -> Option<String> {
        if which::which("dlv").is_err() && which::which("gdb").is_ok() {
            return Some(debugger::native(argv, stdin));
        }
        let mut command: Vec<OsString> = vec!["dlv".into(), "exec".into()];
        if let Some(path) = stdin {
            command.extend(["-r".into(), format!("stdin:{}", path.display()).into()]);
        }
        command.push(argv[0].clone());
        if argv.len() > 1 {
            command.push("--".into());
            command.extend_from_slice(&argv[1..]);
        }
        Some(debugger::words(&command))
    }

    fn can_trace(&self) -> bool {
        true
    }
}

impl Functions for Go {
    fn starter(&self, signature: &Signature) -> String {
        starter::starter(signature)
    }

    fn heading(&self, method: &Method, signature: &Signature) -> String {
        starter::heading(method, signature)
    }

    fn spelling(&self) -> &'static Spelling {
        &spelling::SPELLING
    }

    /// Go's `int` has 64 bits.
    fn too_wide(&self) -> &'static [Width] {
        &[Width::Long]
    }
}
