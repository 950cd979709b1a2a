//! C, by GCC or Clang.

use anyhow::Result;

use super::source::{Built, Compilation, Source};
use super::tool::{self, Search};
use super::{Crash, Toolchain};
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

    fn build(&self, source: &Source, cache: &Cache) -> Result<Built> {
        let tool = Search {
            variable: "CC",
            names: &["gcc", "clang"],
            question: &["--version"],
            package: "GCC or Clang (on Debian: apt install gcc)",
        }
        .find()?;
        let compile = |stage: &std::path::Path| {
            crate::support::files::create(&stage.join(files::name(&source.path)), &source.text)?;
            let mut argv = tool.argv.clone();
            argv.extend("-O2 -DONLINE_JUDGE -o solution.exe -x c".split(' ').map(Into::into));
            argv.push(format!("./{}", files::name(&source.path)).into());
            let run = tool::run(&argv, Some(stage), &[])?;
            Ok(Compilation { error: tool::complaint(&run)?, inputs: None })
        };
        source.compile_or_reuse(cache, tool.identity, compile, |entry| source.executable_in(entry))
    }

    fn crash_messages(&self) -> &'static [(&'static str, Crash)] {
        &[]
    }

    fn blank_starter(&self) -> &'static str {
        BLANK_STARTER
    }
}
