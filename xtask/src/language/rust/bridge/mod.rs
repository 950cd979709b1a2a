//! Generated Rust that passes calls over the [`wire`](crate::calls::wire).
//!
//! A problem's library is its only parser and printer, and the library's `run` takes a function.
//! The *bridge* hands `run` a function that logs each call (`record`), or one that returns what an
//! attempt returned (`replay`). The *driver* calls a Rust attempt, as other languages' drivers do.
//! The bridge contains a driver too, for the reference.

mod driver;
mod recorder;
mod skeleton;

use std::sync::Arc;

use anyhow::{Result, bail};

use super::Libraries;
use super::cargo::Cargo;
use crate::calls::Signature;
use crate::catalogue::problem::Problem;
use crate::catalogue::workspace::Workspace;
use crate::language::source::Source;
use crate::language::{Bridge, Language};
use crate::support::text::excerpt;

pub use driver::build_with_driver;
pub use skeleton::{bare_starter, declaration, heading, library_main};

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
            let text = driver::with_module(text, &signature, "bridge", recorder::module);
            Source { text, ..reference.clone() }.build(&cache)
        };
        let mut program = build(&reference.text)?.program;
        if program.is_err() {
            // Stored cases have their answers, so they can be judged without the reference.
            program = build(skeleton::unsolved(&signature).as_bytes())?.program;
        }
        match program {
            Ok(program) => {
                Ok(Bridge { signature, program, scratch: workspace.cache("running").stage()? })
            }
            Err(error) => {
                let details = excerpt::beneath(&excerpt::head(error.uncoloured().as_bytes(), 12));
                bail!(
                    "the library of {} does not build, so no function can be judged{details}",
                    problem.slug
                )
            }
        }
    }
}
