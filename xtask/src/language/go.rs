//! Go.

use anyhow::Result;

use super::source::{Built, Compilation, Source};
use super::tool::{self, Search};
use super::{Crash, Toolchain};
use crate::support::cache::Cache;

const BLANK_STARTER: &str = r#"package main

import (
	"bufio"
	"fmt"
	"os"
)

func main() {
	in, out := bufio.NewReader(os.Stdin), bufio.NewWriter(os.Stdout)
	defer out.Flush()
	var first string
	fmt.Fscan(in, &first)
	panic("read the input and print the answer")
}
"#;

pub struct Go;

impl Toolchain for Go {
    fn extensions(&self) -> &'static [&'static str] {
        &["go"]
    }

    fn build(&self, source: &Source, cache: &Cache) -> Result<Built> {
        let tool = Search {
            variable: "GO",
            names: &["go"],
            question: &["version"],
            package: "Go (on Debian: apt install golang-go)",
        }
        .find()?;
        let compile = |stage: &std::path::Path| {
            crate::support::files::create(&stage.join("main.go"), &source.text)?;
            let mut argv = tool.argv.clone();
            argv.extend("build -trimpath -o solution.exe".split(' ').map(Into::into));
            argv.push(format!("./{}", "main.go").into());
            let run = tool::run(&argv, Some(stage), &[])?;
            Ok(Compilation { error: tool::complaint(&run)?, inputs: None })
        };
        source.compile_or_reuse(cache, tool.identity, compile, |entry| source.executable_in(entry))
    }

    fn crash_messages(&self) -> &'static [(&'static str, Crash)] {
        &[("runtime: out of memory", Crash::OutOfMemory)]
    }

    fn blank_starter(&self) -> &'static str {
        BLANK_STARTER
    }
}
