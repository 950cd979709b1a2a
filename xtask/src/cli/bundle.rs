//! `bundle`: prints a solver as one file to paste into a judge.

use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::Status;
use crate::authoring::bundle::{bundle, bundle_solution, site};
use crate::catalogue::workspace::Workspace;
use crate::language::rust::Libraries;
use crate::language::rust::cargo::Cargo;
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
    /// A file of your own, such as an attempt; without --site, it has to be Rust
    #[arg(long, value_name = "FILE", conflicts_with = "solver")]
    solution: Option<PathBuf>,
    /// Print only what the interview site's editor takes, for a problem made from a signature
    #[arg(long)]
    site: bool,
}

pub fn run(out: &mut Writer, args: &Args) -> Result<Status> {
    out.reserve_stdout();
    let workspace = Workspace::find()?;
    let problem = workspace.problem(&args.slug)?;
    let path = match &args.solution {
        Some(path) => path.clone(),
        None => problem.solver(args.solver.as_deref())?.source.clone(),
    };
    // The bundle is compiled, so that the user learns of an error here and not from the judge.
    let cache = workspace.cache("solutions");
    let (source, built);
    if args.site {
        let libraries = Some(Libraries::of(&problem.package, Cargo::of(&workspace))?);
        source = Source { libraries, ..site::bundle(&path, &problem)? };
        built = source.build(&cache)?;
    } else {
        let is_rust = Language::of(&path) == Some(Language::Rust);
        ensure!(is_rust, "only Rust can be bundled, and {} is no .rs file", shown(&path));
        let text = match args.solution {
            Some(_) => bundle_solution(&path, &problem)?,
            None => bundle(&path, &problem.package)?,
        };
        source = Source::new(workspace.root.join("bundle.rs"), Language::Rust, text.into_bytes());
        built = rust::build_as(2021, &source, &cache)?;
    }
    if let Err(error) = built.program {
        let name = match &args.solution {
            Some(path) => files::name(path),
            None => problem.solver(args.solver.as_deref())?.name.clone(),
        };
        out.verbatim(compile_error::explain(&format!("the bundle of {name}"), &error));
        return Ok(Status::Failed);
    }
    out.document(source.text);
    Ok(Status::Ok)
}
