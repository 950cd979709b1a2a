//! Go.

mod build;

use anyhow::Result;

use super::source::{Built, Source};
use super::{Crash, Toolchain};
use crate::process::Variable;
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

/// Go's own limit, in bytes.
const LARGEST_STACK: u64 = 1_000_000_000;

pub struct Go;

impl Toolchain for Go {
    fn extensions(&self) -> &'static [&'static str] {
        &["go"]
    }

    fn build(&self, source: &Source, cache: &Cache) -> Result<Built> {
        build::build(source, cache)
    }

    fn environment(&self, memory_mb: u64) -> Vec<Variable> {
        let memory = memory_mb << 20;
        // A stack doubles as it grows, and the smaller ones before it take as much again.
        let stack = (memory / 2).min(LARGEST_STACK);
        vec![
            // The collector aims for this and may overshoot, so it lies below the limit.
            Variable::set("GOMEMLIMIT", (memory / 5 * 4).to_string()),
            Variable::set("GOGC", "100"),
            // On more cores, the collector's idle workers would add to the CPU time.
            Variable::set("GOMAXPROCS", "1"),
            Variable::set("GOTRACEBACK", "single"),
            Variable::unset("GODEBUG"),
            Variable::set("ONLINE_JUDGE", "true"),
            // For guard.go.
            Variable::set("WHETSTONE_GO_STACK", stack.to_string()),
        ]
    }

    fn crash_messages(&self) -> &'static [(&'static str, Crash)] {
        &[
            ("fatal error: stack overflow", Crash::StackOverflow),
            ("runtime: out of memory", Crash::OutOfMemory),
        ]
    }

    fn blank_starter(&self) -> &'static str {
        BLANK_STARTER
    }
}
