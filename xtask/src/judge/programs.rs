//! A problem's programs, built and ready to be judged.

use std::path::PathBuf;

use anyhow::{Result, anyhow, ensure};

use super::Rules;
use super::checker::{self, Checker};
use super::generator::Generator;
use crate::catalogue::package::{Binary, Role};
use crate::catalogue::problem::Problem;
use crate::catalogue::settings;
use crate::catalogue::workspace::Workspace;
use crate::language::rust::cargo::{BinaryTarget, BuildOutput, Cargo};
use crate::language::{Compiled, Program};
use crate::support::cache::Cache;
use crate::support::files::shown;
use crate::support::text::excerpt;

#[derive(Clone)]
pub struct Solver {
    /// The binary's name, or the file's.
    pub name: String,
    pub program: Compiled,
    /// The files and folders that the solver's build read.
    pub sources: Vec<PathBuf>,
}

#[derive(Clone)]
pub struct Programs {
    pub rules: Rules,
    /// The solvers that were asked for, the reference first.
    pub solvers: Vec<Solver>,
    /// The generator, if the problem has one and it was asked for.
    pub generator: Option<Generator>,
}

/// Builds the `wanted` binaries and the checkers of all the problems at once.
pub fn build_all(
    workspace: &Workspace,
    problems: &[Problem],
    wanted: impl Fn(&Binary) -> bool,
) -> Result<Vec<Result<Programs>>> {
    let mut targets = Vec::new();
    for problem in problems {
        let binaries = problem.package.binaries.iter();
        let binaries = binaries.filter(|binary| wanted(binary) || binary.role == Role::Checker);
        targets.extend(binaries.map(|binary| target(problem, binary)));
    }
    let build = Cargo::of(workspace).binaries(&targets)?;
    let cache = workspace.cache("solutions");
    Ok(problems.iter().map(|problem| Programs::gather(problem, &build, &cache, &wanted)).collect())
}

fn target<'a>(problem: &'a Problem, binary: &'a Binary) -> BinaryTarget<'a> {
    BinaryTarget { package: &problem.package.name, binary: &binary.name }
}

impl Programs {
    pub fn build(
        workspace: &Workspace,
        problem: &Problem,
        wanted: impl Fn(&Binary) -> bool,
    ) -> Result<Self> {
        build_all(workspace, std::slice::from_ref(problem), wanted)?.remove(0)
    }

    /// Returns the reference's program. The reference must have been asked for.
    pub fn reference(&self) -> Result<&Program> {
        let Solver { name, program, .. } = &self.solvers[0];
        program
            .as_ref()
            .map_err(|_| anyhow!("the reference does not compile; `test {name}` shows why"))
    }

    fn gather(
        problem: &Problem,
        build: &BuildOutput,
        cache: &Cache,
        wanted: impl Fn(&Binary) -> bool,
    ) -> Result<Self> {
        let mut solvers = Vec::new();
        for binary in problem.package.solvers().filter(|binary| wanted(binary)) {
            let program = build.program(target(problem, binary))?;
            let sources = build.sources(target(problem, binary));
            solvers.push(Solver { name: binary.name.clone(), program, sources });
        }
        let checker = checker(problem, build, cache)?;
        let rules = Rules { checker, ..Rules::of(problem) };
        let mut generator = None;
        if let Some(binary) = problem.package.binary(&Role::Generator)
            && wanted(binary)
        {
            let program = helper(problem, binary, build)?;
            generator = Some(Generator { name: binary.name.clone(), program });
        }
        Ok(Programs { rules, solvers, generator })
    }
}

fn checker(problem: &Problem, build: &BuildOutput, cache: &Cache) -> Result<Option<Checker>> {
    let Problem { settings, package, dir, .. } = problem;
    let binary = package.binary(&Role::Checker);
    let in_crate = problem.binary_path("check");
    let Some(path) = checker::choose(settings, dir, binary.and(Some(&in_crate)))? else {
        ensure!(
            settings.checker.is_none() || settings.checker_overridden,
            "{} names a checker; write {}, or a checker.py, checker.cpp or the like beside \
             problem.toml, or remove the key",
            shown(&dir.join(settings::FILE)),
            shown(&in_crate)
        );
        return Ok(None);
    };
    if let Some(binary) = binary
        && path == in_crate
    {
        return Ok(Some(Checker::new(helper(problem, binary, build)?, settings)));
    }
    Ok(Some(Checker::build(&path, settings, cache)?))
}

/// Returns a checker or a generator. Its compile error is an error, and not a verdict.
fn helper(problem: &Problem, binary: &Binary, build: &BuildOutput) -> Result<Program> {
    build.program(target(problem, binary))?.map_err(|error| {
        let message = excerpt::compiler(&error.uncoloured());
        anyhow!("{} does not compile, so {} cannot be judged\n{message}", binary.name, problem.slug)
    })
}
