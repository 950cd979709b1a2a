//! C++20, by GCC or Clang.

mod assertion;
mod driver;
mod outline;
mod starter;

use anyhow::Result;

use super::c::{C, Dialect};
use super::function::{Functions, Width};
use super::source::{Built, Source};
use super::tool::Search;
use super::{Crash, Toolchain};
use crate::calls::Signature;
use crate::process::Variable;
use crate::support::cache::Cache;

const BLANK_STARTER: &str = r#"#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    // For example: int n; std::cin >> n;
    std::cerr << "to do: read the input and print the answer\n";
    return 1;
}
"#;

const DIALECT: Dialect = Dialect {
    compiler: Search {
        variable: "CXX",
        names: &["g++", "clang++"],
        probe_args: &["--version"],
        package: "GCC or Clang (on Debian: apt install g++)",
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
        let driver = source.function.as_ref().map(|signature| driver::of(source, signature));
        DIALECT.build(source, driver.as_ref(), cache)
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
        starter::of(signature)
    }

    fn too_wide(&self) -> &'static [Width] {
        &[Width::Int, Width::Long]
    }
}
