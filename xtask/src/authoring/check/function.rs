//! The rules that let a problem be solved as a function, in any language.

use std::sync::Arc;

use anyhow::Result;

use super::Check;
use crate::calls::Signature;
use crate::catalogue::cases::Case;
use crate::judge::Outcome;
use crate::language::{Bridge, Language, Width};
use crate::support::parallel;

/// The result of running the reference as a function attempt on one input.
struct ReferenceRun {
    outcome: Outcome,
    widths: Vec<(Width, u64)>,
    undeclared_sharing: Option<String>,
}

impl Check<'_> {
    pub(super) fn function(&mut self, bridge: &Result<Arc<Bridge>>, cases: &[Case]) -> Result<()> {
        let bridge = match bridge {
            Ok(bridge) => bridge,
            Err(reason) => {
                let text = format!("other languages get no function starter: {reason:#}");
                if self.problem.package.library().is_some() {
                    self.function_fault(text);
                } else if self.languages.is_some() {
                    self.note(text);
                }
                return Ok(());
            }
        };
        self.read_only_names(&bridge.signature);
        self.reference_as_function(bridge, cases);

        if let Some(languages) = self.languages
            && let Some(first) = cases.first()
            && !self.has_faults()
        {
            self.other_starters(languages, bridge, first)?;
            for sample in cases.iter().filter(|case| case.is_sample()) {
                self.sample_values.collect(bridge, &self.programs.rules, sample)?;
            }
        }
        Ok(())
    }

    fn read_only_names(&mut self, signature: &Signature) {
        for name in &self.problem.settings.read_only {
            let mut parameters = signature.methods.iter().flat_map(|method| &method.parameters);
            if !parameters.any(|it| it.is_read_only && it.name == *name) {
                self.fault(format!(
                    "read_only in problem.toml has {name:?}, which is no borrowed list parameter; \
                     correct the name, or remove it"
                ));
            }
        }
    }

    /// Checks that the reference passes through the driver, and that every language can hold the
    /// numbers.
    fn reference_as_function(&mut self, bridge: &Arc<Bridge>, cases: &[Case]) {
        // The bridge includes a driver for the reference, which saves a build.
        let mut program = bridge.program.clone();
        program.bridge = Some(bridge.clone());
        let rules = &self.programs.rules;
        let runs = parallel::map(self.jobs, cases, |case| {
            let execution = rules.execute(&program, &case.input)?;
            let outcome = rules.assess(&execution, &case.answer)?;
            let undeclared_sharing = execution.undeclared_sharing()?;
            anyhow::Ok(ReferenceRun {
                outcome,
                widths: execution.widths().to_vec(),
                undeclared_sharing,
            })
        });

        let mut reported = Vec::new();
        for (case, run) in cases.iter().zip(runs) {
            let place = case.place();
            let ReferenceRun { outcome, widths, undeclared_sharing } = match run {
                Ok(run) => run,
                Err(error) => {
                    return self.function_fault(format!(
                        "no function can be judged on {place}: {error:#}"
                    ));
                }
            };
            for (width, number) in widths {
                if !reported.contains(&width) {
                    reported.push(width);
                    self.too_wide(case, width, number);
                }
            }
            if let Some(name) = undeclared_sharing {
                return self.function_fault(format!(
                    "the calls of {place} share `{name}`, which is too large to copy for each; \
                     add read_only = [\"{name}\"] to problem.toml"
                ));
            }
            if outcome.passed() {
                continue;
            }
            let solver = "the reference, as a function attempt";
            if self.languages.is_some() {
                self.failure(solver, place, outcome);
            } else {
                let verdict = outcome.verdict.phrase();
                self.note(format!("{solver}: {verdict} on {place}; --languages shows more"));
            }
            return;
        }
    }

    fn too_wide(&mut self, case: &Case, width: Width, number: u64) {
        let too_narrow = Language::all().filter(|language| language.too_wide().contains(&width));
        let too_narrow = too_narrow.map(Language::name).collect::<Vec<_>>().join(", ");
        let fix = match width {
            Width::Int => "use a 64-bit type, or tighten the limits",
            Width::Double | Width::Long => "tighten the limits",
        };
        let has = format!("a call of {} has the number {number}, {}", case.place(), width.phrase());
        self.function_fault(format!(
            "{has}, so no function in {too_narrow} can be judged on it; {fix}"
        ));
    }
}
