//! Rust: a single file is built by `rustc`, and a workspace's crates by `cargo`.

mod bridge;
pub mod cargo;
mod function;
mod rustc;
pub mod site;
mod snapshot;
mod spelling;
pub mod starter;

use anyhow::Result;

use super::source::{Built, Source};
use super::{CompileError, Crash, Functions, Toolchain, Width};
use crate::calls::notation::Spelling;
use crate::calls::{Method, Signature};
use crate::process::Variable;
use crate::support::cache::Cache;

pub use function::as_program;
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
        in_either_edition(|edition| match &source.function {
            Some(signature) => bridge::build_with_driver(edition, source, signature, cache),
            None => build_as(edition, source, cache),
        })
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
        if signature.is_from_site() {
            site::starter(signature)
        } else {
            bridge::bare_starter(signature)
        }
    }

    fn heading(&self, method: &Method, signature: &Signature) -> String {
        bridge::declaration(signature, method)
    }

    fn spelling(&self) -> &'static Spelling {
        &spelling::SPELLING
    }

    fn is_library_main(&self, text: &str, signature: &Signature) -> bool {
        function::is_library_main(text, signature)
    }

    fn too_wide(&self) -> &'static [Width] {
        &[]
    }
}

/// Builds with edition 2021, and with 2024 if that fails. If both fail, returns the errors of the
/// edition that the code is closer to.
fn in_either_edition(build: impl Fn(u32) -> Result<Built>) -> Result<Built> {
    let old = build(2021)?;
    let Err(old_error) = &old.program else { return Ok(old) };
    let new = build(2024)?;
    match &new.program {
        Err(new_error) if count_errors(old_error) <= count_errors(new_error) => Ok(old),
        _ => Ok(new),
    }
}

/// Counts rustc's syntax errors, which have no code such as `E0308`, and then its other errors.
/// The first count matters more, since one syntax error can hide all the others.
fn count_errors(error: &CompileError) -> (usize, usize) {
    let text = error.uncoloured();
    let count = |prefix: &str| text.lines().filter(|line| line.starts_with(prefix)).count();
    (count("error:"), count("error["))
}
