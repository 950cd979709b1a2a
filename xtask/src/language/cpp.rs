//! C++20, by GCC or Clang.

use anyhow::Result;

use super::source::Source;
use super::{Compiled, Crash, Toolchain, c, tool};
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

    fn build(&self, source: &Source, cache: &Cache) -> Result<Compiled> {
        let gxx = tool::find(&["g++", "clang++"], "GCC or Clang (on Debian: apt install g++)")?;
        c::compile(source, cache, &gxx, "-x c++ -std=gnu++2a")
    }

    fn crash_messages(&self) -> &'static [(&'static str, Crash)] {
        &[("std::bad_alloc", Crash::OutOfMemory)]
    }

    fn blank_starter(&self) -> &'static str {
        BLANK_STARTER
    }
}
