//! `bundle`: prints a solver as one file to paste into a judge.

use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::Status;
use crate::authoring::bundle::{bundle, bundle_solution};
use crate::catalogue::workspace::Workspace;
use crate::language::source::Source;
use crate::language::{Language, rust};
use crate::report::{Writer, compile_error};
use crate::support::files::{self, shown};

#[derive(clap::Args)]
pub struct Args {
    /// The problem
    slug: String,
    /// A binary's name, or the bare approach such as `brute` [default: the reference]
    #[arg(long, value_name = "NAME")]
    solver: Option<String>,
    /// A Rust file of your own, such as an attempt
    #[arg(long, value_name = "FILE", conflicts_with = "solver")]
    solution: Option<PathBuf>,
}

pub fn run(out: &mut Writer, args: &Args) -> Result<Status> {
    out.reserve_stdout();
    let workspace = Workspace::find()?;
    let problem = workspace.problem(&args.slug)?;
    let (name, text) = if let Some(path) = &args.solution {
        let is_rust = Language::of(path) == Some(Language::Rust);
        ensure!(is_rust, "only Rust can be bundled, and {} is no .rs file", shown(path));
        (files::name(path), bundle_solution(path, &problem)?)
    } else {
        let solver = problem.solver(args.solver.as_deref())?;
        (solver.name.clone(), bundle(&solver.source, &problem.package)?)
    };

    // Compile the bundle, so that the user learns of an error here and not from the judge.
    let path = workspace.root.join("bundle.rs");
    let source = Source::new(path, Language::Rust, text.into_bytes());
    if let Err(error) = rust::build_as(2021, &source, &workspace.cache("solutions"))?.program {
        out.verbatim(compile_error::explain(&format!("the bundle of {name}"), &error));
        return Ok(Status::Failed);
    }
    out.document(source.text);
    Ok(Status::Ok)
}
