//! Judging a function, in three steps of which only the second is timed.
//!
//! 1. The bridge *records* the calls that an input makes, with the reference's results.
//! 2. The attempt's driver makes those calls. It is given no results.
//! 3. The bridge *replays* what the attempt returned, and what it prints is judged like any
//!    output. With the very results of the reference, that is what it printed in the first step.

mod batch;
mod evidence;
mod listing;
mod recording;

use std::path::Path;
use std::sync::Arc;

use anyhow::{Result, ensure};

use super::compare::Comparison;
use super::{Evidence, Outcome, Rules, Verdict};
use crate::calls::Call;
use crate::calls::notation::write_sizes;
use crate::calls::wire::{self, Arguments};
use crate::catalogue::cases::Data;
use crate::language::{Bridge, Program, Width};
use crate::process::{self, Ending, Limits, Run};
use crate::support::files;
use crate::support::text::excerpt;

pub use batch::Batch;
pub use evidence::{CallEvidence, FunctionEvidence, Returned, Workload};
pub use listing::{CALLS_LISTED, Listed, Listing};
pub use recording::Recording;

/// The calls of one input, and what an attempt made of them.
pub(super) struct Exchange {
    bridge: Arc<Bridge>,
    recording: Recording,
    returned: Vec<u8>,
    /// What the attempt printed, which is never judged.
    printed: Vec<u8>,
}

impl Exchange {
    /// Runs the attempt. The run's output is then what its results come to in print, and the
    /// verdict is any that it has earned already.
    pub fn run(
        program: &Program,
        bridge: &Arc<Bridge>,
        input: &Data,
        limits: Limits,
    ) -> Result<(Exchange, Run, Option<Verdict>)> {
        let recording = Recording::of(bridge, input)?;
        recording.require_fit(program)?;
        let (mut run, mut returned) = drive(program, &recording.arguments, limits)?;
        if recording.results.as_ref() != Some(&returned) {
            let bytes = files::read(&recording.arguments)?;
            read_signs(program, &split(bridge, &bytes)?, &mut returned);
        }
        let mut fault = Verdict::of_run(program, &run, limits);
        let printed = std::mem::take(&mut run.stdout);
        let exchange = Exchange { bridge: bridge.clone(), recording, returned, printed };
        if fault.is_none() {
            match exchange.output()? {
                Some(output) => run.stdout = output,
                None => fault = Some(Verdict::WrongAnswer),
            }
        }
        Ok((exchange, run, fault))
    }

    /// None if a result is missing, or is no value of its type, or cannot be printed.
    fn output(&self) -> Result<Option<Vec<u8>>> {
        if self.recording.results.as_ref() == Some(&self.returned) {
            return Ok(Some(self.recording.output.clone()));
        }
        let bytes = files::read(&self.recording.arguments)?;
        let arguments = split(&self.bridge, &bytes)?;
        if self.first_unusable(&arguments).is_some() {
            return Ok(None);
        }
        self.recording.replay(&self.bridge, &self.returned)
    }

    fn first_unusable(&self, arguments: &Arguments) -> Option<usize> {
        let returned = arguments.split_results(&self.returned);
        let expected =
            arguments.split_results(self.recording.results.as_deref().unwrap_or_default());
        (0..arguments.count()).find(|&index| match returned.get(index) {
            Some(result) if expected.get(index) == Some(result) => false,
            Some(result) => wire::read_result(arguments.method(index), result).is_err(),
            None => true,
        })
    }

    pub fn widths(&self) -> &[(Width, u64)] {
        &self.recording.widths
    }

    pub fn evidence_of_a_pass(&self) -> FunctionEvidence {
        FunctionEvidence { printed: Evidence::of(&self.printed), call: None, workload: None }
    }

    /// The calls, with what the attempt returned.
    pub fn listing(&self) -> Result<Listing> {
        self.recording.listing_with(&self.bridge, &self.returned)
    }

    /// `is_right` judges an output as the attempt's was judged.
    pub fn evidence_of_a_failure(
        &self,
        verdict: Verdict,
        comparison: Comparison,
        answer: &[u8],
        is_right: impl Fn(&[u8]) -> Result<bool>,
    ) -> Result<FunctionEvidence> {
        let bytes = files::read(&self.recording.arguments)?;
        let arguments = split(&self.bridge, &bytes)?;
        let returned = arguments.split_results(&self.returned);
        // The reference's results are worth showing only if they bear out the answer.
        let mut expected = Vec::new();
        let written = self.recording.results_in(&self.bridge, answer);
        if let Some(results) = &self.recording.results
            && is_right(&self.recording.output)?
        {
            expected = arguments.split_results(results);
        } else if let Some(results) = &written {
            expected = arguments.split_results(results);
        }
        let index = if verdict != Verdict::WrongAnswer {
            Some(returned.len()).filter(|&index| index < arguments.count())
        } else if let Some(index) = self.first_unusable(&arguments) {
            Some(index)
        } else if expected.is_empty() {
            (arguments.count() == 1).then_some(0)
        } else {
            self.first_wrong(&expected, &returned, is_right)?
        };
        let call = index.and_then(|index| {
            CallEvidence::of(
                &self.bridge.signature,
                &arguments,
                index,
                &expected,
                &returned,
                comparison,
            )
        });
        let mut workload = None;
        if verdict == Verdict::TimeLimit {
            workload = self.workload(&arguments, returned.len());
        }
        Ok(FunctionEvidence { call, workload, ..self.evidence_of_a_pass() })
    }

    fn workload(&self, arguments: &Arguments, finished: usize) -> Option<Workload> {
        let last = arguments.count().checked_sub(1)?;
        let index = if self.bridge.signature.class.is_some() { 0 } else { finished.min(last) };
        let sizes = write_sizes(arguments.method(index), &arguments.call(index).ok()?.arguments);
        Some(Workload { calls: arguments.count(), sizes })
    }

    /// A result may differ from the reference's and be right, by a checker or a tolerance. So the
    /// attempt's results are replayed up to some call, and the reference's after it.
    fn first_wrong(
        &self,
        expected: &[&[u8]],
        returned: &[&[u8]],
        is_right: impl Fn(&[u8]) -> Result<bool>,
    ) -> Result<Option<usize>> {
        let differing: Vec<usize> =
            (0..expected.len()).filter(|&index| expected[index] != returned[index]).collect();
        let (mut low, mut high) = (0, differing.len().saturating_sub(1));
        while low < high {
            // It is nearly always the first.
            let middle = if low == 0 { 0 } else { (low + high) / 2 };
            let end = differing[middle] + 1;
            let mixed = [&returned[..end], &expected[end..]].concat().concat();
            match self.recording.replay(&self.bridge, &mixed)? {
                Some(output) if is_right(&output)? => low = middle + 1,
                _ => high = middle,
            }
        }
        Ok(differing.get(low).copied())
    }
}

impl Rules {
    /// Runs a function attempt and the reference on calls of the user's own. With no input there
    /// is nothing for a checker to read, so results have to be the same.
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
        let (reference_run, expected) = drive(&bridge.program, &path, reference_limits)?;
        if let Some(verdict) = Verdict::of_run(&bridge.program, &reference_run, reference_limits) {
            let said = excerpt::beneath(&excerpt::stderr(&reference_run.stderr));
            anyhow::bail!(
                "the reference has no answer for this call ({}); is it within the statement's limits?{said}",
                verdict.phrase()
            );
        }
        let (run, mut returned) = drive(program, &path, self.limits)?;

        let arguments = split(bridge, &bytes)?;
        read_signs(program, &arguments, &mut returned);
        let comparison = self.comparison;
        let mut listing = Listing::of(&bridge.signature, &arguments, &returned, calls.len());
        listing.compare(&arguments, &expected, &returned, comparison);
        let (expected, returned) =
            (arguments.split_results(&expected), arguments.split_results(&returned));
        let differs = |&index: &usize| {
            !evidence::are_alike(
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
        let call = CallEvidence::of(
            &bridge.signature,
            &arguments,
            index,
            &expected,
            &returned,
            comparison,
        );
        let function =
            FunctionEvidence { printed: Evidence::of(&run.stdout), call, workload: None };
        let crash = super::verdict::crash_of(program, &run, self.limits);
        let outcome = Outcome {
            function: Some(Box::new(function)),
            ..Outcome::of_run(verdict, crash, &run, program.runtime_memory_mb())
        };
        Ok((outcome, listing))
    }
}

/// Lets a driver make the calls in a file, and gives what it wrote of their results.
pub fn drive(program: &Program, arguments: &Path, limits: Limits) -> Result<(Run, Vec<u8>)> {
    process::with_worker(|worker| {
        let results = worker.write("results", b"")?;
        let run = program.run(worker, &[arguments.into(), results.clone().into()], None, limits)?;
        let is_full =
            String::from_utf8_lossy(&run.stderr).to_lowercase().contains("no space left on device");
        ensure!(
            !is_full || run.ending == Ending::Exited(0),
            "the disk of {} is full",
            results.display()
        );
        // Only a result that is absurdly long is too long to read, and then it counts as missing.
        Ok((run, files::read(&results).unwrap_or_default()))
    })
}

/// Where the program's language cannot hold every `u64`, one with the top bit set is negative.
pub fn read_signs(program: &Program, arguments: &Arguments, returned: &mut Vec<u8>) {
    if program.language().is_some_and(|language| !language.too_wide().is_empty()) {
        arguments.refuse_negatives(returned);
    }
}

pub fn split<'a>(bridge: &'a Bridge, bytes: &'a [u8]) -> Result<Arguments<'a>> {
    Arguments::split(&bridge.signature, bytes)
        .map_err(|_| anyhow::anyhow!("the file of calls is damaged"))
}
