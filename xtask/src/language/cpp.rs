//! C++20, by GCC or Clang.

use anyhow::Result;

use super::c::{C, Dialect};
use super::source::{Built, Source};
use super::tool::Search;
use super::{Crash, Toolchain};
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
        question: &["--version"],
        package: "GCC or Clang (on Debian: apt install g++)",
    },
    name: "c++",
    flags: &["-O2", "-DONLINE_JUDGE", "-std=gnu++2a"],
    flags_variable: "CXXFLAGS",
};

pub struct Cpp;

impl Toolchain for Cpp {
    fn extensions(&self) -> &'static [&'static str] {
        &["cpp", "cc", "cxx"]
    }

    fn build(&self, source: &Source, cache: &Cache) -> Result<Built> {
        DIALECT.build(source, cache)
    }

    fn environment(&self, memory_mb: u64) -> Vec<Variable> {
        C.environment(memory_mb)
    }

    fn crash_messages(&self) -> &'static [(&'static str, Crash)] {
        C.crash_messages()
    }

    fn blank_starter(&self) -> &'static str {
        BLANK_STARTER
    }
}
