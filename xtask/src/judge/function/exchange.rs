//! One input taken through record, solve and replay, and the search for the call that went wrong.

use std::sync::Arc;

use anyhow::Result;

use super::{CallEvidence, FunctionEvidence, Listing, Recording, Workload, drive, split};
use crate::calls::notation::Notation;
use crate::calls::wire::{self, Arguments};
use crate::catalogue::cases::Data;
use crate::judge::Verdict;
use crate::judge::compare::Comparison;
use crate::language::{Bridge, Program, Width};
use crate::process::{Limits, Run};
use crate::support::files;
use crate::support::text::excerpt::Printed;

/// The calls of one input, and the results that an attempt returned.
pub struct Exchange {
    bridge: Arc<Bridge>,
    notation: Notation,
    recording: Recording,
    returned: Vec<u8>,
    /// What the attempt printed, which is never judged.
    printed: Vec<u8>,
}

impl Exchange {
    /// Wraps the results of one input of a batch, whose printed text is not kept.
    pub(super) fn of_batch(bridge: Arc<Bridge>, recording: Recording, returned: Vec<u8>) -> Self {
        // Only a pass counts in a batch, and none of its calls is shown.
        let notation = Notation::stored(bridge.signature.clone());
        Exchange { bridge, notation, recording, returned, printed: Vec::new() }
    }

    /// Runs the attempt on one input. The run's stdout is replaced by the library's output for the
    /// attempt's results. The verdict is `Some` if the run has failed before any comparison.
    pub fn run(
        program: &Program,
        bridge: &Arc<Bridge>,
        input: &Data,
        limits: Limits,
    ) -> Result<(Exchange, Run, Option<Verdict>)> {
        let recording = Recording::of(bridge, input)?;
        recording.require_fit(program)?;
        let (mut run, returned) = drive(program, &bridge.signature, &recording.arguments, limits)?;
        let mut failure = Verdict::of_run(program, &run, limits);
        let printed = std::mem::take(&mut run.stdout);
        let notation = program.notation(&bridge.signature);
        let exchange = Exchange { bridge: bridge.clone(), notation, recording, returned, printed };
        if failure.is_none() {
            match exchange.output()? {
                Some(output) => run.stdout = output,
                None => failure = Some(Verdict::WrongAnswer),
            }
        }
        Ok((exchange, run, failure))
    }

    /// Returns the library's output for the results. Returns `None` if a result is missing, is no
    /// value of its type, or cannot be printed.
    pub(super) fn output(&self) -> Result<Option<Vec<u8>>> {
        if self.recording.results.as_ref() == Some(&self.returned) {
            return Ok(Some(self.recording.output.clone()));
        }
        let bytes = files::read(&self.recording.arguments)?;
        let arguments = split(&self.bridge.signature, &bytes)?;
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

    /// The name of a parameter that the calls share, although it is not declared read-only.
    pub fn undeclared_sharing(&self) -> Result<Option<String>> {
        let bytes = files::read(&self.recording.arguments)?;
        let arguments = split(&self.bridge.signature, &bytes)?;
        Ok(arguments.undeclared_sharing().map(|parameter| parameter.name.clone()))
    }

    pub fn evidence_of_a_pass(&self) -> FunctionEvidence {
        FunctionEvidence { printed: Printed::of(&self.printed), call: None, workload: None }
    }

    /// Lists the calls, each with what the attempt returned.
    pub fn listing(&self) -> Result<Listing> {
        self.recording.listing_with(&self.notation, &self.returned)
    }

    /// Finds the call that failed. `is_right` judges an output by the problem's rules.
    pub fn evidence_of_a_failure(
        &self,
        verdict: Verdict,
        comparison: Comparison,
        answer: &[u8],
        is_right: impl Fn(&[u8]) -> Result<bool>,
    ) -> Result<FunctionEvidence> {
        let bytes = files::read(&self.recording.arguments)?;
        let arguments = split(&self.bridge.signature, &bytes)?;
        let returned = arguments.split_results(&self.returned);
        // The reference's results are shown only if they agree with the stored answer.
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
            CallEvidence::of(&self.notation, &arguments, index, &expected, &returned, comparison)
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
        let sizes = self.notation.sizes(&arguments.call(index).ok()?);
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
            // The first call that differs is nearly always the wrong one.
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
