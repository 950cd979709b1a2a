//! `bundle`: one file to paste into a judge.

use anyhow::Result;

use super::Status;
use crate::authoring::bundle::bundle;
use crate::catalogue::workspace::Workspace;
use crate::language::source::Source;
use crate::language::{Language, rust};
use crate::report::{self, failure};

#[derive(clap::Args)]
pub struct Args {
    /// The problem
    slug: String,
    /// A binary's name, or the bare approach such as `brute` [default: the reference]
    #[arg(long, value_name = "NAME")]
    solver: Option<String>,
}

pub fn run(args: &Args) -> Result<Status> {
    report::reserve_stdout();
    let workspace = Workspace::find()?;
    let problem = workspace.problem(&args.slug)?;
    let solver = problem.solver(args.solver.as_deref())?;
    let text = bundle(&solver.source, Some(&problem.package))?.into_bytes();

    // Better to hear of it here than from the judge.
    let path = workspace.root.join("bundle.rs");
    let source = Source::new(path, Language::Rust, text);
    if let Err(error) = rust::build_as(2021, &source, &workspace.cache("solutions"))?.program {
        report::verbatim(failure::compile_error(&format!("the bundle of {}", solver.name), &error));
        return Ok(Status::Failed);
    }
    report::document(source.text);
    Ok(Status::Ok)
}
