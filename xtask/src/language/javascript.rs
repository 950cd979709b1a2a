//! JavaScript, on Node.js.

use anyhow::Result;

use super::source::Source;
use super::{CompileError, Compiled, Crash, Program, Toolchain, tool};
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

    fn build(&self, source: &Source, cache: &Cache) -> Result<Compiled> {
        let node = tool::find(&["node", "nodejs"], "Node.js (on Debian: apt install nodejs)")?;
        let script = source.script(cache)?;
        let check = [node.clone().into(), "--check".into(), script.clone().into()];
        if let Err(CompileError(said)) = tool::run(&check, None)? {
            // Node adds its own stack to a syntax error.
            let complaint = said.split("\n    at ").next().unwrap_or_default();
            return Ok(Err(CompileError(complaint.to_string())));
        }
        Ok(Ok(Program {
            path: node,
            arguments: vec![script.into()],
            language: Some(source.language),
        }))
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
