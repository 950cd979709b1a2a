//! Rust: a lone file by `rustc`, and a workspace's crates by `cargo`.

pub mod bundle;
pub mod cargo;
mod starter;
pub mod syntax;

use anyhow::Result;

use super::source::{Compile, EXECUTABLE, Source};
use super::{Compiled, Crash, Toolchain, tool};
use crate::catalogue::problem::Problem;
use crate::support::cache::Cache;
use crate::support::files;

const BLANK_STARTER: &str = r#"fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut tokens = input.split_ascii_whitespace();
    // For example: let n: usize = tokens.next().unwrap().parse().unwrap();
    todo!("read the input and print the answer")
}
"#;

pub struct Rust;

impl Toolchain for Rust {
    fn extensions(&self) -> &'static [&'static str] {
        &["rs"]
    }

    fn build(&self, source: &Source, cache: &Cache) -> Result<Compiled> {
        match build_as(2021, source, cache)? {
            Err(error) if error.0.contains("2024") => build_as(2024, source, cache),
            built => Ok(built),
        }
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

    fn typed_starter(&self, problem: &Problem) -> Result<Option<String>> {
        starter::typed(problem)
    }
}

pub fn build_as(edition: u32, source: &Source, cache: &Cache) -> Result<Compiled> {
    let rustc = tool::find(&["rustc"], "Rust, with rustup")?;
    let flags = format!(
        "--edition={edition} -Copt-level=3 -Coverflow-checks=on -Cstrip=debuginfo -Awarnings \
         --color=always --crate-name=solution -o {EXECUTABLE}"
    );
    let file_name = files::name(&source.path);
    source.compile_executable(
        cache,
        Compile { tool: &rustc, flags: &flags, file_name: &file_name, last: &[] },
    )
}
