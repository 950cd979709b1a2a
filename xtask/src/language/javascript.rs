//! JavaScript, on Node.js.

use anyhow::Result;

use super::source::{Built, Source};
use super::tool::{self, Search};
use super::{Crash, Program, Toolchain};
use crate::process;
use crate::support::cache::Cache;

const BLANK_STARTER: &str = r#"const tokens = require("fs").readFileSync(0, "utf8").split(/\s+/).filter(Boolean).values();
const next = () => tokens.next().value;

// For example: const n = Number(next());
throw new Error("read the input and print the answer");
"#;

pub struct Javascript;

impl Toolchain for Javascript {
    fn extensions(&self) -> &'static [&'static str] {
        &["js", "mjs", "cjs"]
    }

    fn build(&self, source: &Source, cache: &Cache) -> Result<Built> {
        let tool = Search {
            variable: "NODE",
            names: &["node", "nodejs"],
            question: &["-p", "process.execPath"],
            package: "Node.js (on Debian: apt install nodejs)",
        }
        .find()?;
        let stage = cache.stage()?;
        let argv = [&tool.argv[..], &["--check".into(), source.path.clone().into()]].concat();
        let run = tool::run(&argv, None, &[])?;
        let program = match tool::complaint(&run)? {
            Some(error) => Err(error),
            None => Ok(Program::built(
                source.language,
                tool.answer.into(),
                vec![source.path.clone().into()],
                stage,
            )),
        };
        Ok(Built { program, sources: Vec::new() })
    }

    fn runtime_flags(&self, memory_mb: u64) -> Vec<String> {
        vec![
            format!("--stack-size={}", process::stack_bytes(memory_mb.min(1024)) / 1024 * 9 / 10),
            format!("--max-old-space-size={}", memory_mb.max(16)),
        ]
    }

    fn crash_messages(&self) -> &'static [(&'static str, Crash)] {
        &[
            ("Maximum call stack size exceeded", Crash::StackOverflow),
            ("JavaScript heap out of memory", Crash::OutOfMemory),
        ]
    }

    fn blank_starter(&self) -> &'static str {
        BLANK_STARTER
    }
}
