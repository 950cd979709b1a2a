//! Generated Rust that passes calls over the [`wire`](crate::calls::wire).
//!
//! A problem's library is the only parser and printer, and its `run` takes a function. So the
//! *bridge* gives it one that logs each call (`record`), or one that returns what an attempt
//! returned (`replay`). The *driver* does for a Rust attempt what other languages' drivers do.
//! The bridge holds one too, round the reference.

mod glue;

use std::sync::Arc;

use anyhow::{Result, bail};

use super::cargo::Cargo;
use super::function::entry_of;
use super::{Libraries, build_as};
use crate::calls::Signature;
use crate::catalogue::problem::Problem;
use crate::catalogue::workspace::Workspace;
use crate::language::source::{Built, Source};
use crate::language::{Bridge, Language};
use crate::support::cache::Cache;
use crate::support::syntax::{RustFile, range_of};
use crate::support::text::excerpt;

impl Bridge {
    pub fn build(
        workspace: &Workspace,
        problem: &Problem,
        signature: Arc<Signature>,
    ) -> Result<Bridge> {
        let cache = workspace.cache("solutions");
        let libraries = Some(Libraries::of(&problem.package, Cargo::of(workspace))?);
        let reference =
            Source { libraries, ..Source::read(&problem.reference().source, Language::Rust)? };
        let build = |text: &[u8]| {
            let text = joined(text, &signature, "bridge", |entry| glue::bridge(&signature, entry));
            Source { text, ..reference.clone() }.build(&cache)
        };
        let mut program = build(&reference.text)?.program;
        if program.is_err() {
            // Stored cases have their answers, and so can do without the reference.
            program = build(glue::unsolved(&signature).as_bytes())?.program;
        }
        match program {
            Ok(program) => {
                Ok(Bridge { signature, program, scratch: workspace.cache("running").stage()? })
            }
            Err(error) => {
                let said = excerpt::beneath(&excerpt::head(error.uncoloured().as_bytes(), 12));
                bail!(
                    "the library of {} does not build, so no function can be judged{said}",
                    problem.slug
                )
            }
        }
    }
}

/// A starter from the signature alone, with every type's full path.
pub(super) fn bare_starter(signature: &Signature) -> String {
    let entry = if signature.class.is_some() { "Unsolved" } else { "solve" };
    format!("{}\n{}", glue::unsolved(signature), glue::main(signature, entry))
}

/// Builds a function attempt.
pub(super) fn build_with_driver(
    edition: u32,
    source: &Source,
    signature: &Signature,
    cache: &Cache,
) -> Result<Built> {
    let text = joined(&source.text, signature, "drive", |entry| glue::driver(signature, entry));
    let built = build_as(edition, &Source { text, ..source.clone() }, cache)?;
    if built.program.is_ok() {
        return Ok(built);
    }
    // A wrong signature is told best by the user's own `main`, with none of the driver's lines.
    let mut alone = source.clone();
    if let Some(main) = missing_main(&String::from_utf8_lossy(&source.text), signature) {
        alone.text.extend(main.bytes());
    }
    let plain = build_as(edition, &alone, cache)?;
    Ok(if plain.program.is_err() { plain } else { built })
}

/// What makes a whole program of a function that has no `main`.
pub fn missing_main(text: &str, signature: &Signature) -> Option<String> {
    let file = RustFile::parse(text.to_string());
    if file.function("main").is_some() {
        return None;
    }
    Some(format!("\n{}", glue::main(signature, &entry_of(&file, signature)?)))
}

/// The file with the `module` after it, whose function `start` takes the place of `main`.
/// The file's own lines and columns stay as they are.
fn joined(
    text: &[u8],
    signature: &Signature,
    start: &str,
    module: impl Fn(&str) -> String,
) -> Vec<u8> {
    let file = RustFile::parse(String::from_utf8_lossy(text).into_owned());
    let mut text = file.text.clone();
    if let Some(main) = file.function("main") {
        text.replace_range(range_of(&main.sig.ident), "_own");
    }
    let entry = entry_of(&file, signature).unwrap_or("solve".to_string());
    let arguments = "&std::env::args_os().skip(1).collect::<std::vec::Vec<_>>()";
    let module = format!("#[allow(warnings)]\nmod whetstone {{\n{}}}\n", module(&entry));
    format!("{text}\nfn main() {{\n    whetstone::{start}({arguments});\n}}\n{module}").into_bytes()
}
