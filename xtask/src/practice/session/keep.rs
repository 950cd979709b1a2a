//! Making an accepted attempt one of the problem's solvers.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::{Progress, Refusal, Session};
use crate::authoring::solver::{self, Place};
use crate::catalogue::package::{Binary, Package};
use crate::catalogue::problem::Problem;
use crate::judge::Verdict;
use crate::judge::hidden_tests::{HiddenTests, makes_hidden_tests};
use crate::judge::programs::{Programs, Solver};
use crate::judge::suite::{SolverResult, Suite};
use crate::judge::{Form, solution};
use crate::language::Language;
use crate::language::rust::Libraries;
use crate::language::rust::cargo::Cargo;
use crate::language::source::Source;
use crate::practice::attempt::AttemptState;
use crate::practice::generated_file;
use crate::practice::history::History;
use crate::practice::judging;
use crate::support::files::{self, shown};
use crate::support::syntax::words;

pub struct Kept {
    pub slug: String,
    /// The new solver's name.
    pub name: String,
    pub path: PathBuf,
    /// The attempt's own file.
    pub file: PathBuf,
    pub version: KeptVersion,
    /// The backup of the reference, if the attempt replaced it.
    pub old_reference: Option<PathBuf>,
}

/// Which version of the attempt's code was kept.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum KeptVersion {
    Only,
    /// The accepted code was kept, though the file has been edited since.
    Accepted,
    /// The edited file was kept, because the accepted code does not work as a solver.
    Edited,
}

impl Session<'_> {
    /// Installs the last accepted Rust attempt at a problem, by default the current problem.
    pub fn keep(
        &mut self,
        slug: Option<&str>,
        place: &Place,
        progress: &impl Progress,
    ) -> Result<Kept> {
        let history = self.history()?;
        let slug = self.attempted_slug(&history, slug)?;
        ensure!(self.workspace.mentions(&slug), Refusal::ProblemGone { slug });
        let problem = self.workspace.problem(&slug)?;
        let (accepted, file) = self.last_accepted(&history, &slug)?;
        place.check(self.workspace, &problem)?;

        let is_edited = file.is_file() && files::read_text(&file)? != files::read_text(&accepted)?;
        let mut version = if is_edited { KeptVersion::Accepted } else { KeptVersion::Only };
        let mut code = self.verified_solver(&problem, place, &accepted, &file, progress);
        if code.is_err() && is_edited {
            version = KeptVersion::Edited;
            code = self.verified_solver(&problem, place, &file, &file, progress);
        }
        let code = code?;

        let mut old_reference = None;
        if let Place::Reference = place {
            // Even an unwritten reference may hold the user's notes, types or parser.
            let backup = file.with_file_name("old-reference.rs");
            old_reference = Some(generated_file::back_up(&problem.reference().source, &backup)?);
        }
        progress.building(|| solver::install(self.workspace, &problem, place, &code))?;
        let (name, path) = (place.name(&problem), place.path(&problem));
        Ok(Kept { slug, name, path, file, version, old_reference })
    }

    /// Returns the path of the accepted code, and that of the attempt's own file, which may be
    /// gone.
    fn last_accepted(&self, history: &History, slug: &str) -> Result<(PathBuf, PathBuf)> {
        let mut solved: Vec<_> = history.attempts(slug).iter().collect();
        solved.retain(|attempt| attempt.state == AttemptState::Solved);
        let Some(last) = solved.last() else {
            bail!("no attempt at {slug} has been accepted yet; submit one first");
        };
        let is_rust = |file: &str| Language::of(Path::new(file)) == Some(Language::Rust);
        let Some(attempt) = solved.iter().rfind(|attempt| is_rust(&attempt.file)) else {
            bail!("a solver has to be in Rust, and what was accepted is {}", last.file);
        };
        let accepted = self.code_of(attempt);
        let accepted = accepted.with_context(|| format!("the file {} is gone", attempt.file))?;
        Ok((accepted, self.folder.dir.join(&attempt.file)))
    }

    /// Turns the code at `path` into a solver, and returns it if it passes the hidden tests. The
    /// solver is built as if it were in `file`.
    fn verified_solver(
        &self,
        problem: &Problem,
        place: &Place,
        path: &Path,
        file: &Path,
        progress: &impl Progress,
    ) -> Result<String> {
        let code = solver::from_attempt(problem, &files::read_text(path)?);
        let libraries = Libraries::of(&problem.package, Cargo::of(self.workspace))?;
        refuse_added_crates(problem, &libraries, file, &code)?;
        let mut source = Source::new(file.to_path_buf(), Language::Rust, code.clone().into());
        source.libraries = Some(libraries);

        // An unwritten reference has no answers for generated inputs.
        let has_reference = !solver::is_blank(&problem.reference().source)?;
        let wanted = |binary: &Binary| has_reference && makes_hidden_tests(binary);
        let (built, programs, hidden) = progress.building(|| {
            let built = source.build(&self.workspace.cache("solutions"))?;
            let programs = Programs::build(self.workspace, problem, wanted)?;
            let hidden = HiddenTests::of(self.workspace, problem, &programs)?;
            anyhow::Ok((built, programs, hidden))
        })?;
        if let Err(error) = &built.program {
            bail!(solver::uncompiled(error));
        }
        if let Some(other) = built.sources.iter().find(|other| *other != file) {
            let (file, other) = (shown(file), shown(other));
            bail!(
                "a solver is one file, and {file} needs {other}; move that into it, and try again"
            );
        }

        let name = place.name(problem);
        let suite = Suite {
            problem: problem.slug.clone(),
            rules: programs.rules,
            solvers: vec![Solver { name, program: built.program, sources: built.sources }],
            cases: hidden.cases.clone(),
        };
        let judged = progress.judging(suite.cases.len(), |tick| judging::run(suite, tick))?;
        let is_printing_function = prints(&code)
            && solution::intended_form(path, self.workspace, problem)? == Form::Function;
        refuse_failure(&judged.result, file, is_printing_function)?;
        Ok(code)
    }
}

fn refuse_added_crates(
    problem: &Problem,
    given: &Libraries,
    file: &Path,
    code: &str,
) -> Result<()> {
    let Ok(package) = Package::load(&file.with_file_name("")) else { return Ok(()) };
    for name in package.dependency_packages()?.keys() {
        let in_code = name.replace('-', "_");
        ensure!(
            given.packages.contains_key(&in_code) || !words(code).contains(&in_code.as_str()),
            "{} uses the crate `{name}`, which the problem lacks; add it to {}, or do without it",
            shown(file),
            shown(&problem.package.dir.join("Cargo.toml"))
        );
    }
    Ok(())
}

fn prints(code: &str) -> bool {
    words(code).iter().any(|word| ["print", "println", "stdout"].contains(word))
}

fn refuse_failure(result: &SolverResult, file: &Path, is_printing_function: bool) -> Result<()> {
    let Some((case, outcome)) = result.failures().first().copied() else { return Ok(()) };
    let file = shown(file);
    if is_printing_function
        && matches!(outcome.verdict, Verdict::WrongAnswer | Verdict::OutputLimit)
    {
        bail!(
            "{file} prints to standard output, which a solver keeps for its answer; take the \
             printing out or use `eprintln!`, and try again"
        );
    }
    let verdict = outcome.verdict.phrase();
    bail!("{file} fails as a solver, so it was not kept: {verdict} on {}", case.place())
}
