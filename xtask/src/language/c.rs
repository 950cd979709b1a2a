//! C, by GCC or Clang.

use std::path::Path;

use anyhow::Result;

use super::source::{Compile, EXECUTABLE, Source};
use super::{Compiled, Crash, Toolchain, tool};
use crate::support::cache::Cache;
use crate::support::files;

const BLANK_STARTER: &str = r#"#include <stdio.h>
#include <stdlib.h>

int main(void) {
    // For example: int n; scanf("%d", &n);
    fputs("to do: read the input and print the answer\n", stderr);
    return 1;
}
"#;

pub struct C;

impl Toolchain for C {
    fn extensions(&self) -> &'static [&'static str] {
        &["c"]
    }

    fn build(&self, source: &Source, cache: &Cache) -> Result<Compiled> {
        let gcc = tool::find(&["gcc", "clang"], "GCC or Clang (on Debian: apt install gcc)")?;
        compile(source, cache, &gcc, "-x c")
    }

    fn crash_messages(&self) -> &'static [(&'static str, Crash)] {
        &[]
    }

    fn blank_starter(&self) -> &'static str {
        BLANK_STARTER
    }
}

/// C++ is compiled the same way, in another `dialect`.
pub fn compile(source: &Source, cache: &Cache, tool: &Path, dialect: &str) -> Result<Compiled> {
    let dir = source.path.parent().expect("a file has a folder");
    let compile = Compile {
        tool,
        flags: &format!("-O2 -DONLINE_JUDGE -o {EXECUTABLE} {dialect}"),
        file_name: &files::name(&source.path),
        last: &["-lm".as_ref(), "-iquote".as_ref(), dir],
    };
    source.compile_executable(cache, compile)
}
