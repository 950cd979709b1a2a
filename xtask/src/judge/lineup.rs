//! A problem's programs, built and ready to be judged.

use anyhow::Result;

use super::Rules;
use crate::build::Compiled;
use crate::build::cargo::{self, Build, Target};
use crate::package::Binary;
use crate::problem::Problem;
use crate::workspace::Workspace;

#[derive(Clone)]
pub struct Solver {
    /// The binary's name, or the file's.
    pub name: String,
    pub program: Compiled,
}

#[derive(Clone)]
pub struct Lineup {
    pub rules: Rules,
    /// Those that were asked for, the reference first.
    pub solvers: Vec<Solver>,
}

/// Builds the `wanted` binaries of all the problems at once, and gives a lineup for each.
pub fn build_all(
    workspace: &Workspace,
    problems: &[Problem],
    wanted: impl Fn(&Binary) -> bool,
) -> Result<Vec<Result<Lineup>>> {
    let mut targets = Vec::new();
    for problem in problems {
        let binaries = problem.package.binaries.iter().filter(|binary| wanted(binary));
        targets.extend(binaries.map(|binary| target(problem, binary)));
    }
    let build = cargo::build(&workspace.root, workspace.chosen_target_dir().as_deref(), &targets)?;
    Ok(problems.iter().map(|problem| Lineup::gather(problem, &build, &wanted)).collect())
}

fn target<'a>(problem: &'a Problem, binary: &'a Binary) -> Target<'a> {
    Target { package: &problem.package.name, binary: &binary.name }
}

impl Lineup {
    pub fn build(
        workspace: &Workspace,
        problem: &Problem,
        wanted: impl Fn(&Binary) -> bool,
    ) -> Result<Self> {
        build_all(workspace, std::slice::from_ref(problem), wanted)?.remove(0)
    }

    fn gather(problem: &Problem, build: &Build, wanted: impl Fn(&Binary) -> bool) -> Result<Self> {
        let solver = |binary: &Binary| Solver {
            name: binary.name.clone(),
            program: build.program(target(problem, binary)),
        };
        let solvers =
            problem.package.solvers().filter(|binary| wanted(binary)).map(solver).collect();
        Ok(Lineup { rules: Rules::new(&problem.settings), solvers })
    }
}
