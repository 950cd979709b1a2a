//! TypeScript. Node.js removes the types when the snapshot is taken, and the rest is JavaScript.

mod starter;

use std::ffi::OsString;
use std::path::Path;

use anyhow::Result;

use super::function::Functions;
use super::javascript::{self, Javascript};
use super::source::{Built, Source};
use super::tool::ToolPackage;
use super::{Crash, Toolchain, Width};
use crate::calls::notation::Spelling;
use crate::calls::{Method, Signature};
use crate::process::Variable;
use crate::support::cache::Cache;

const PACKAGE: ToolPackage = ToolPackage {
    name: "Node.js",
    oldest: "22.15",
    commands: ["nvm install --lts", "brew install node", "winget install OpenJS.NodeJS.LTS"],
};

pub struct Typescript;

impl Toolchain for Typescript {
    fn title(&self) -> &'static str {
        "TypeScript"
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["ts", "mts", "cts"]
    }

    fn build(&self, source: &Source, cache: &Cache) -> Result<Built> {
        javascript::build(source, cache, PACKAGE)
    }

    fn blank_starter(&self) -> &'static str {
        include_str!("main.ts")
    }

    fn functions(&self) -> Option<&dyn Functions> {
        Some(self)
    }

    fn runtime_flags(&self, memory_mb: u64) -> Vec<String> {
        Javascript.runtime_flags(memory_mb)
    }

    fn runtime_memory_mb(&self) -> u64 {
        Javascript.runtime_memory_mb()
    }

    fn environment(&self, memory_mb: u64) -> Vec<Variable> {
        Javascript.environment(memory_mb)
    }

    fn headroom_mb(&self) -> u64 {
        Javascript.headroom_mb()
    }

    fn crash_messages(&self) -> &'static [(&'static str, Crash)] {
        Javascript.crash_messages()
    }

    fn is_interpreted(&self) -> bool {
        Javascript.is_interpreted()
    }

    fn runs_batches(&self) -> bool {
        Javascript.runs_batches()
    }

    fn time_factor(&self) -> u32 {
        Javascript.time_factor()
    }

    fn debugger(&self, argv: &[OsString], stdin: Option<&Path>) -> Option<String> {
        Javascript.debugger(argv, stdin)
    }

    fn can_trace(&self) -> bool {
        true
    }
}

impl Functions for Typescript {
    fn starter(&self, signature: &Signature) -> String {
        starter::starter(signature)
    }

    fn heading(&self, method: &Method, signature: &Signature) -> String {
        starter::heading(method, signature)
    }

    fn spelling(&self) -> &'static Spelling {
        Javascript.spelling()
    }

    fn too_wide(&self) -> &'static [Width] {
        Javascript.too_wide()
    }
}
