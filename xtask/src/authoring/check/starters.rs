//! The rule that a practice starter compiles, and fails.

use std::sync::Arc;

use anyhow::Result;

use super::{Check, Languages};
use crate::calls::Signature;
use crate::catalogue::cases::Case;
use crate::catalogue::problem::Problem;
use crate::catalogue::workspace::Workspace;
use crate::judge::{Verdict, solution};
use crate::language::rust::Libraries;
use crate::language::rust::cargo::Cargo;
use crate::language::source::Source;
use crate::language::{Bridge, CompileError, Compiled, Language};
use crate::support::text::escape::visible_lines;
use crate::support::text::excerpt;
use crate::support::{files, parallel};

/// What a practice attempt in Rust starts from.
pub struct RustStarter {
    program: Compiled,
    /// The error says why the problem is no function in other languages.
    pub(super) bridge: Result<Arc<Bridge>>,
}

impl RustStarter {
    pub fn build(workspace: &Workspace, problem: &Problem) -> Result<Self> {
        let text = Language::Rust.starter(problem, false)?.text;
        let source = Source {
            libraries: Some(Libraries::of(&problem.package, Cargo::of(workspace))?),
            ..scratch_source(workspace, &problem.slug, Language::Rust, text)?
        };
        let program = match solution::from_source(source.clone(), workspace, problem, None) {
            Ok(solver) => solver.program,
            // A library that takes no bridge is still sound for whole programs.
            Err(_) => source.build(&workspace.cache("solutions"))?.program,
        };
        let bridge = match program.as_ref().ok().and_then(|program| program.bridge.clone()) {
            Some(bridge) => Ok(bridge),
            None => build_bridge(workspace, problem),
        };
        Ok(RustStarter { program, bridge })
    }
}

fn build_bridge(workspace: &Workspace, problem: &Problem) -> Result<Arc<Bridge>> {
    let signature = Arc::new(Signature::of(problem)?);
    Ok(Arc::new(Bridge::build(workspace, problem, signature)?))
}

/// Gives `text` a file. Its path is the same each time, so that the next check finds its build.
pub(super) fn scratch_source(
    workspace: &Workspace,
    folder: &str,
    language: Language,
    text: String,
) -> Result<Source> {
    let dir = workspace.cache_root().join("starters").join(language.name()).join(folder);
    let path = dir.join("attempt-1").with_extension(language.extension());
    if !files::read(&path).is_ok_and(|old| old == text.as_bytes()) {
        files::replace(&path, text.as_bytes())?;
    }
    Ok(Source::new(path, language, text.into_bytes()))
}

/// A program that builds wherever its language is installed.
pub(super) fn blank_source(workspace: &Workspace, language: Language) -> Result<Source> {
    scratch_source(workspace, "blank.1", language, language.blank_starter().to_string())
}

/// Builds a function with its driver.
pub(super) fn build_function(
    workspace: &Workspace,
    source: Source,
    signature: &Arc<Signature>,
) -> Result<Compiled> {
    let source = Source { function: Some(signature.clone()), ..source };
    Ok(source.build(&workspace.cache("solutions"))?.program)
}

/// A compiler's complaint, to stand under a finding.
pub(super) fn beneath(error: &CompileError) -> String {
    let drawn = visible_lines(excerpt::compiler(&error.uncoloured()));
    format!("\n{drawn}").replace('\n', "\n  ")
}

impl Check<'_> {
    pub(super) fn rust_starter(&mut self, starter: &RustStarter, cases: &[Case]) {
        let program = match &starter.program {
            Ok(program) => program,
            Err(error) => {
                let said = beneath(error);
                return self.fault(format!(
                    "the practice starter does not compile; `solve`'s types belong in lib.rs{said}"
                ));
            }
        };
        // A case that cannot be judged is reported under another rule.
        let passes = |case| self.programs.rules.judge(program, case).is_ok_and(|it| it.passed());
        if !cases.is_empty() && cases.iter().all(passes) {
            self.fault("the practice starter passes every case, with nothing solved");
        }
    }

    /// Each language's starter is a function that compiles, and stops at the body to be written.
    pub(super) fn other_starters(
        &mut self,
        languages: &Languages,
        bridge: &Arc<Bridge>,
        case: &Case,
    ) -> Result<()> {
        let try_one =
            |&language: &Language| self.starter_fault(languages.workspace, language, bridge, case);
        let faults = parallel::map(self.jobs, &languages.installed, try_one);
        for (language, fault) in languages.installed.iter().zip(faults) {
            if let Some(fault) = fault? {
                self.fault(format!("the starter in {} {fault}", language.name()));
            }
        }
        Ok(())
    }

    fn starter_fault(
        &self,
        workspace: &Workspace,
        language: Language,
        bridge: &Arc<Bridge>,
        case: &Case,
    ) -> Result<Option<String>> {
        let signature = &bridge.signature;
        let text = language.function_starter(signature).unwrap_or_default();
        let source = scratch_source(workspace, &self.problem.slug, language, text)?;
        let mut program = match build_function(workspace, source, signature)? {
            Ok(program) => program,
            Err(error) => return Ok(Some(format!("does not compile{}", beneath(&error)))),
        };
        program.bridge = Some(bridge.clone());
        let execution = self.programs.rules.execute(&program, &case.input)?;
        // A driver that crashes by itself gives a runtime error too, but does not quote that line.
        let stderr = &execution.run.stderr;
        if execution.fault == Some(Verdict::RuntimeError) && stderr.text().contains("TODO") {
            return Ok(None);
        }
        let said = excerpt::stderr_beneath(stderr);
        Ok(Some(format!("does not stop at its TODO on {}{said}", case.place())))
    }
}
