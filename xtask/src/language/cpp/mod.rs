//! C++20, compiled by GCC or Clang.

mod assertion;
mod driver;
mod outline;
mod prelude;
mod spelling;
mod starter;

use anyhow::Result;

use super::c::{C, Dialect};
use super::function::{Functions, Width};
use super::source::{Built, Source};
use super::tool::{Search, ToolPackage};
use super::{Crash, Toolchain};
use crate::calls::notation::Spelling;
use crate::calls::{Method, Signature};
use crate::process::Variable;
use crate::support::cache::Cache;

const BLANK_STARTER: &str = include_str!("templates/main.cpp");

const COMPILERS: ToolPackage = ToolPackage {
    name: "GCC or Clang",
    oldest: "",
    commands: [
        "apt install g++",
        "xcode-select --install",
        "winget install BrechtSanders.WinLibs.POSIX.UCRT",
    ],
};

const DIALECT: Dialect = Dialect {
    compiler: Search {
        variable: "CXX",
        names: &["g++", "clang++"],
        probe_args: &["--version"],
        package: COMPILERS,
    },
    name: "c++",
    flags: &[
        "-O2",
        "-DONLINE_JUDGE",
        "-std=gnu++2a",
        // With these, libstdc++ and libc++ stop at an index that is out of range.
        "-D_GLIBCXX_ASSERTIONS",
        "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE",
    ],
    flags_variable: "CXXFLAGS",
};

pub struct Cpp;

impl Toolchain for Cpp {
    fn title(&self) -> &'static str {
        "C++"
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["cpp", "cc", "cxx"]
    }

    fn build(&self, source: &Source, cache: &Cache) -> Result<Built> {
        match &source.function {
            Some(signature) => {
                ensure_recent(&DIALECT.compiler.find()?.probe_output)?;
                driver::build(source, signature, |it| DIALECT.build(source, Some(it), cache))
            }
            None => DIALECT.build(source, None, cache),
        }
    }

    fn environment(&self, memory_mb: u64) -> Vec<Variable> {
        C.environment(memory_mb)
    }

    fn crash_messages(&self) -> &'static [(&'static str, Crash)] {
        C.crash_messages()
    }

    fn shorten_crash(&self, stderr: &str) -> Option<String> {
        assertion::explain(stderr)
    }

    fn blank_starter(&self) -> &'static str {
        BLANK_STARTER
    }

    fn functions(&self) -> Option<&dyn Functions> {
        Some(self)
    }
}

impl Functions for Cpp {
    fn starter(&self, signature: &Signature) -> String {
        starter::starter(signature)
    }

    fn heading(&self, method: &Method, signature: &Signature) -> String {
        starter::unqualified(&starter::heading(method, signature))
    }

    fn spelling(&self) -> &'static Spelling {
        &spelling::SPELLING
    }

    fn too_wide(&self) -> &'static [Width] {
        &[Width::Int, Width::Long]
    }
}

/// A driver needs `__builtin_bit_cast` and designated initializers.
fn ensure_recent(version_text: &str) -> Result<()> {
    let (name, oldest) =
        if version_text.contains("clang") { ("Clang", "10") } else { ("GCC", "11") };
    ToolPackage { name, oldest, ..COMPILERS }.ensure_recent(version_text)
}
