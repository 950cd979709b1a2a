//! C, built by GCC or Clang, and everything that C++ shares with it.

mod compiler;
mod precompiled;

use anyhow::Result;

use super::source::{Built, Source};
use super::tool::{Search, ToolPackage};
use super::{Crash, Toolchain};
use crate::process::Variable;
use crate::support::cache::Cache;

pub use compiler::{DRIVER_FILE, Dialect, Driver};

const BLANK_STARTER: &str = r#"#include <stdio.h>
#include <stdlib.h>

int main(void) {
    // For example: int n; scanf("%d", &n);
    fputs("to do: read the input and print the answer\n", stderr);
    return 1;
}
"#;

const DIALECT: Dialect = Dialect {
    compiler: Search {
        variable: "CC",
        names: &["gcc", "clang"],
        probe_args: &["--version"],
        package: ToolPackage {
            name: "GCC or Clang",
            oldest: "",
            commands: [
                "apt install gcc",
                "xcode-select --install",
                "winget install BrechtSanders.WinLibs.POSIX.UCRT",
            ],
        },
    },
    name: "c",
    flags: &["-O2", "-DONLINE_JUDGE"],
    flags_variable: "CFLAGS",
};

pub struct C;

impl Toolchain for C {
    fn title(&self) -> &'static str {
        "C"
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["c"]
    }

    fn build(&self, source: &Source, cache: &Cache) -> Result<Built> {
        DIALECT.build(source, None, cache)
    }

    /// Makes a sanitizer stop at its first finding, ignore leaks as judges do, and keep little
    /// freed memory in quarantine, since that memory counts towards the limit.
    fn environment(&self, memory_mb: u64) -> Vec<Variable> {
        let address = format!("detect_leaks=0:quarantine_size_mb={}", (memory_mb / 16).min(256));
        let undefined = "halt_on_error=1:print_summary=1";
        vec![
            sanitizer_options("ASAN_OPTIONS", &address),
            sanitizer_options("UBSAN_OPTIONS", undefined),
        ]
    }

    fn crash_messages(&self) -> &'static [(&'static str, Crash)] {
        &[
            ("fatal error: stack overflow", Crash::StackOverflow),
            ("Sanitizer: stack-overflow", Crash::StackOverflow),
            ("std::bad_alloc", Crash::OutOfMemory),
            ("Sanitizer: out-of-memory", Crash::OutOfMemory),
            ("Sanitizer: allocation-size-too-big", Crash::OutOfMemory),
            ("ERROR: AddressSanitizer", Crash::Sanitizer),
            ("SUMMARY: UndefinedBehaviorSanitizer", Crash::Sanitizer),
        ]
    }

    fn blank_starter(&self) -> &'static str {
        BLANK_STARTER
    }
}

/// Puts the user's own options after ours, so that theirs win.
fn sanitizer_options(variable: &str, ours: &str) -> Variable {
    let theirs = std::env::var(variable).unwrap_or_default();
    Variable::set(variable, format!("{ours}:{theirs}"))
}
