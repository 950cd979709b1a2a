//! Judges calls that the user types, as with `--call`.

use anyhow::{Result, bail};

use super::evidence::results_match;
use super::{CallEvidence, FunctionEvidence, Listing, drive, split};
use crate::calls::{Call, wire};
use crate::judge::verdict::crash_of;
use crate::judge::{Outcome, Rules, Verdict};
use crate::language::{Bridge, Program};
use crate::process::Limits;
use crate::support::files;
use crate::support::text::excerpt::{self, Printed};

impl Rules {
    /// Runs a function attempt and the reference on the user's calls. A checker would have no input
    /// to read, so the results are always compared.
    pub fn compare_calls(
        &self,
        program: &Program,
        bridge: &Bridge,
        calls: &[Call],
        reference_limits: Limits,
    ) -> Result<(Outcome, Listing)> {
        let bytes = wire::write_calls(&bridge.signature, calls);
        let dir = files::stage(&bridge.scratch.dir)?;
        let path = dir.path().join("arguments");
        files::create(&path, &bytes)?;
        let (reference_run, expected) =
            drive(&bridge.program, &bridge.signature, &path, reference_limits)?;
        if let Some(verdict) = Verdict::of_run(&bridge.program, &reference_run, reference_limits) {
            let stderr = excerpt::stderr_beneath(&reference_run.stderr);
            bail!(
                "the reference has no answer for this call ({}); is it within the statement's limits?{stderr}",
                verdict.phrase()
            );
        }
        let (run, returned) = drive(program, &bridge.signature, &path, self.limits)?;

        let arguments = split(&bridge.signature, &bytes)?;
        let (comparison, notation) = (self.comparison, &program.notation(&bridge.signature));
        let mut listing = Listing::of(notation, &arguments, &returned, calls.len());
        listing.compare(&arguments, &expected, &returned, comparison);
        let (expected, returned) =
            (arguments.split_results(&expected), arguments.split_results(&returned));
        let differs = |&index: &usize| {
            !results_match(
                arguments.method(index),
                expected.get(index),
                returned.get(index),
                comparison,
            )
        };
        let wrong = (0..calls.len()).find(differs);
        let by_results = if wrong.is_some() { Verdict::WrongAnswer } else { Verdict::Accepted };
        let verdict = Verdict::of_run(program, &run, self.limits).unwrap_or(by_results);
        let index = wrong.unwrap_or(calls.len() - 1);
        let call = CallEvidence::of(notation, &arguments, index, &expected, &returned, comparison);
        let function = FunctionEvidence { printed: Printed::of(&run.stdout), call, workload: None };
        let crash = crash_of(program, &run, self.limits);
        let outcome = Outcome {
            function: Some(Box::new(function)),
            ..Outcome::of_run(verdict, crash, &run, program.runtime_memory_mb())
        };
        Ok((outcome, listing))
    }
}
