//! Rust: a lone file by `rustc`, and a workspace's crates by `cargo`.

mod bridge;
pub mod cargo;
mod function;
mod rustc;
mod snapshot;
pub mod starter;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::source::{Built, Source};
use super::tool::{self, Search, Tool};
use super::{Crash, Functions, Toolchain, Width};
use crate::calls::Signature;
use crate::process::Variable;
use crate::support::cache::Cache;
use crate::support::digest::Digest;

pub use bridge::missing_main;
pub use rustc::{Libraries, build_as};

const BLANK_STARTER: &str = r#"fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut tokens = input.split_ascii_whitespace();
    // For example: let n: usize = tokens.next().unwrap().parse().unwrap();
    todo!("read the input and print the answer")
}
"#;

pub struct Rust;

impl Toolchain for Rust {
    fn title(&self) -> &'static str {
        "Rust"
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["rs"]
    }

    fn build(&self, source: &Source, cache: &Cache) -> Result<Built> {
        let build_as = |edition| match &source.function {
            Some(signature) => bridge::build_with_driver(edition, source, signature, cache),
            None => build_as(edition, source, cache),
        };
        let built = build_as(2021)?;
        match &built.program {
            Err(error) if error.text().contains("2024") => build_as(2024),
            _ => Ok(built),
        }
    }

    fn environment(&self, _memory_mb: u64) -> Vec<Variable> {
        // A backtrace would bury a panic's message, and take longer than most cases.
        vec![
            Variable::set("RUST_BACKTRACE", "0"),
            Variable::unset("RUST_LIB_BACKTRACE"),
            Variable::unset("RUST_MIN_STACK"),
        ]
    }

    fn crash_messages(&self) -> &'static [(&'static str, Crash)] {
        &[
            ("has overflowed its stack", Crash::StackOverflow),
            ("memory allocation of ", Crash::OutOfMemory),
        ]
    }

    fn blank_starter(&self) -> &'static str {
        BLANK_STARTER
    }

    fn functions(&self) -> Option<&dyn Functions> {
        Some(self)
    }
}

impl Functions for Rust {
    fn starter(&self, signature: &Signature) -> String {
        bridge::bare_starter(signature)
    }

    fn hands_to_library(&self, text: &str, signature: &Signature) -> bool {
        function::hands_to_library(text, signature)
    }

    fn too_wide(&self) -> &'static [Width] {
        &[]
    }
}

/// The compiler that is in force in `dir`.
fn find_rustc(dir: &Path) -> Result<Tool> {
    let search = Search {
        variable: "RUSTC",
        names: &["rustc"],
        probe_args: &["-vV"],
        package: "Rust, with rustup",
    };
    if std::env::var_os(search.variable).is_some() {
        return search.find();
    }
    if let Some(rustc) = cargo::settings::rustc(dir)? {
        return search.check(&rustc).context("the tool in cargo's `build.rustc` does not work");
    }
    // What rustup puts on the PATH is one file for every toolchain, so it is asked for the true one.
    if let Ok(proxy) = which::which("rustc")
        && let Ok(rustup) = which::which(proxy.with_file_name("rustup"))
        && proxy.metadata()?.len() == rustup.metadata()?.len()
        && let Some(rustc) = rustc_of_rustup(rustup, dir)?
    {
        let identity = Digest::of(&Digest::of_stamp(&rustc));
        let answer = rustc.display().to_string();
        return Ok(Tool { argv: vec![rustc.into()], probe_output: answer, identity });
    }
    search.find()
}

fn rustc_of_rustup(rustup: PathBuf, dir: &Path) -> Result<Option<PathBuf>> {
    // Under `cargo xtask` rustup has chosen already, which saves asking.
    if let Some(home) = std::env::var_os("RUSTUP_HOME")
        && let Some(toolchain) = std::env::var_os("RUSTUP_TOOLCHAIN")
        && let Ok(rustc) =
            which::which(Path::new(&home).join("toolchains").join(toolchain).join("bin/rustc"))
    {
        return Ok(Some(rustc));
    }
    let run = tool::run(&[rustup.into(), "which".into(), "rustc".into()], Some(dir), &[])?;
    if !run.succeeded() {
        return Ok(None);
    }
    Ok(Some(String::from_utf8_lossy(&run.stdout).trim_end().into()))
}
