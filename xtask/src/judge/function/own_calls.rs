//! Judges calls that the user types, as with `--call`.

use anyhow::{Result, bail};

use super::evidence::results_match;
use super::{CallEvidence, FunctionEvidence, Listing, drive, split};
use crate::calls::notation::Notation;
use crate::calls::{Call, Value, wire};
use crate::judge::verdict::crash_of;
use crate::judge::{Outcome, Rules, Verdict};
use crate::language::{Bridge, Program};
use crate::process::{Limits, Run};
use crate::support::files;
use crate::support::text::excerpt::{self, Printed};

/// Returns the reference's results for the calls.
pub fn reference_results(bridge: &Bridge, calls: &[Call], limits: Limits) -> Result<Vec<u8>> {
    let (run, results) = drive_calls(&bridge.program, bridge, calls, limits)?;
    if let Some(verdict) = Verdict::of_run(&bridge.program, &run, limits) {
        let stderr = excerpt::stderr_beneath(&run.stderr);
        bail!(
            "the reference has no answer for this call ({}); is it within the statement's limits?{stderr}",
            verdict.phrase()
        );
    }
    Ok(results)
}

/// Like [`reference_results`], as the outputs of each call. Returns `None` if there are none.
pub fn reference_outputs(
    bridge: &Bridge,
    calls: &[Call],
    limits: Limits,
) -> Option<Vec<Vec<Value>>> {
    let results = reference_results(bridge, calls, limits).ok()?;
    let bytes = wire::write_calls(&bridge.signature, calls);
    let arguments = split(&bridge.signature, &bytes).ok()?;
    let results = arguments.split_results(&results);
    let read = |index| wire::read_result(arguments.method(index), results.get(index)?).ok();
    (0..calls.len()).map(read).collect()
}

fn drive_calls(
    program: &Program,
    bridge: &Bridge,
    calls: &[Call],
    limits: Limits,
) -> Result<(Run, Vec<u8>)> {
    let dir = files::stage(&bridge.scratch.dir)?;
    let path = dir.path().join("arguments");
    files::create(&path, &wire::write_calls(&bridge.signature, calls))?;
    drive(program, &bridge.signature, &path, limits)
}

impl Rules {
    /// Finds the first call whose `predicted` result is not the `expected` one.
    pub fn misprediction(
        &self,
        notation: &Notation,
        calls: &[Call],
        expected: &[u8],
        predicted: &[u8],
    ) -> Result<Option<CallEvidence>> {
        let bytes = wire::write_calls(&notation.signature, calls);
        let arguments = split(&notation.signature, &bytes)?;
        let (expected, predicted) =
            (arguments.split_results(expected), arguments.split_results(predicted));
        let wrong = (0..calls.len()).find(|&index| {
            let method = arguments.method(index);
            !results_match(method, expected.get(index), predicted.get(index), self.comparison)
        });
        Ok(wrong.and_then(|index| {
            CallEvidence::of(notation, &arguments, index, &expected, &predicted, self.comparison)
        }))
    }

    /// Runs a function attempt on the user's calls. A checker would have no input to read, so the
    /// results are always compared. With nothing `expected`, every valid result passes.
    pub fn run_calls(
        &self,
        program: &Program,
        bridge: &Bridge,
        calls: &[Call],
        expected: Option<&[u8]>,
    ) -> Result<(Outcome, Listing)> {
        let (run, returned) = drive_calls(program, bridge, calls, self.limits)?;

        let bytes = wire::write_calls(&bridge.signature, calls);
        let arguments = split(&bridge.signature, &bytes)?;
        let (comparison, notation) = (self.comparison, &program.notation(&bridge.signature));
        let mut listing = Listing::of(notation, &arguments, &returned, calls.len());
        listing.compare(&arguments, expected.unwrap_or_default(), &returned, comparison);
        let to_match = arguments.split_results(expected.unwrap_or(&returned));
        let expected = arguments.split_results(expected.unwrap_or_default());
        let returned = arguments.split_results(&returned);
        let differs = |&index: &usize| {
            !results_match(
                arguments.method(index),
                to_match.get(index),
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
