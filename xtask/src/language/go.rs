//! Go.

use anyhow::Result;

use super::source::{Compile, EXECUTABLE, Source};
use super::{Compiled, Crash, Toolchain, tool};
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

    fn build(&self, source: &Source, cache: &Cache) -> Result<Compiled> {
        let go = tool::find(&["go"], "Go (on Debian: apt install golang-go)")?;
        let flags = format!("build -trimpath -o {EXECUTABLE}");
        // Go reads meaning into names such as `a_test.go`.
        let compile = Compile { tool: &go, flags: &flags, file_name: "main.go", last: &[] };
        source.compile_executable(cache, compile)
    }

    fn crash_messages(&self) -> &'static [(&'static str, Crash)] {
        &[("runtime: out of memory", Crash::OutOfMemory)]
    }

    fn blank_starter(&self) -> &'static str {
        BLANK_STARTER
    }
}
