//! The rule that a practice starter compiles, and fails.

use std::sync::Arc;

use anyhow::Result;

use super::scratch::{build_function, indented_error, scratch_source};
use super::{Check, Languages};
use crate::calls::Signature;
use crate::catalogue::cases::Case;
use crate::catalogue::problem::Problem;
use crate::catalogue::workspace::Workspace;
use crate::judge::{Verdict, solution};
use crate::language::rust::Libraries;
use crate::language::rust::cargo::Cargo;
use crate::language::source::Source;
use crate::language::{Bridge, Compiled, Language};
use crate::support::parallel;
use crate::support::text::excerpt;

/// What a practice attempt in Rust starts from.
pub struct RustStarter {
    program: Compiled,
    /// An error explains why the problem cannot be solved as a function in other languages.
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

impl Check<'_> {
    pub(super) fn rust_starter(&mut self, starter: &RustStarter, cases: &[Case]) {
        let program = match &starter.program {
            Ok(program) => program,
            Err(error) => {
                let details = indented_error(error);
                return self.fault(format!(
                    "the practice starter does not compile; `solve`'s types belong in lib.rs{details}"
                ));
            }
        };
        // A case that cannot be judged is reported under another rule.
        let passes = |case| self.programs.rules.judge(program, case).is_ok_and(|it| it.passed());
        if !cases.is_empty() && cases.iter().all(passes) {
            self.fault("the practice starter passes every case, with nothing solved");
        }
    }

    /// Checks that each language's starter compiles, and stops at the body that is to be written.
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
            Err(error) => return Ok(Some(format!("does not compile{}", indented_error(&error)))),
        };
        program.bridge = Some(bridge.clone());
        let execution = self.programs.rules.execute(&program, &case.input)?;
        // A driver that crashes by itself gives a runtime error too, but does not quote that line.
        let stderr = &execution.run.stderr;
        if execution.failure == Some(Verdict::RuntimeError) && stderr.text().contains("TODO") {
            return Ok(None);
        }
        let details = excerpt::stderr_beneath(stderr);
        Ok(Some(format!("does not stop at its TODO on {}{details}", case.place())))
    }
}
