//! C++20, by GCC or Clang.

use anyhow::Result;

use super::source::{Built, Compilation, Source};
use super::tool::{self, Search};
use super::{Crash, Toolchain};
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

pub struct Cpp;

impl Toolchain for Cpp {
    fn extensions(&self) -> &'static [&'static str] {
        &["cpp", "cc", "cxx"]
    }

    fn build(&self, source: &Source, cache: &Cache) -> Result<Built> {
        let tool = Search {
            variable: "CXX",
            names: &["g++", "clang++"],
            question: &["--version"],
            package: "GCC or Clang (on Debian: apt install g++)",
        }
        .find()?;
        let compile = |stage: &std::path::Path| {
            crate::support::files::create(
                &stage.join(crate::support::files::name(&source.path)),
                &source.text,
            )?;
            let mut argv = tool.argv.clone();
            argv.extend(
                "-O2 -DONLINE_JUDGE -o solution.exe -x c++ -std=gnu++2a".split(' ').map(Into::into),
            );
            argv.push(format!("./{}", crate::support::files::name(&source.path)).into());
            let run = tool::run(&argv, Some(stage), &[])?;
            Ok(Compilation { error: tool::complaint(&run)?, inputs: None })
        };
        source.compile_or_reuse(cache, tool.identity, compile, |entry| source.executable_in(entry))
    }

    fn crash_messages(&self) -> &'static [(&'static str, Crash)] {
        &[("std::bad_alloc", Crash::OutOfMemory)]
    }

    fn blank_starter(&self) -> &'static str {
        BLANK_STARTER
    }
}
