//! Tiny inputs share one process, in a language whose start takes longer than they do.
//!
//! Only a pass is believed. Whatever else happens, the case is judged alone, so that state left by
//! one input never fails another.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use anyhow::{Result, ensure};

use super::{Exchange, Recording, drive, read_signs, split};
use crate::calls::wire;
use crate::catalogue::cases::Case;
use crate::catalogue::cases::recipe::SMALL;
use crate::judge::{Outcome, Rules, Verdict};
use crate::language::{Bridge, Language, Program};
use crate::process::{Ending, Limits, Run, Usage};
use crate::support::{files, parallel};

/// With fewer, there is little to gain.
const FEWEST_CASES: usize = 10;
const LONGEST_INPUT_BYTES: u64 = 4096;
/// This much is lost if the attempt is stuck on one of them.
const TIME_LIMIT: Duration = Duration::from_secs(1);

/// A program, and the cases that it is about to be judged on.
pub struct Batch<'a> {
    rules: &'a Rules,
    program: &'a Program,
    jobs: usize,
    /// Those that share a process.
    cases: Vec<&'a Case>,
    /// By the case's name. They are run when the first is asked for.
    passes: OnceLock<HashMap<&'a str, Outcome>>,
}

impl<'a> Batch<'a> {
    pub fn of(rules: &'a Rules, program: &'a Program, cases: &'a [Case], jobs: usize) -> Self {
        let mut cases: Vec<&Case> = cases.iter().filter(|case| is_tiny(case)).collect();
        if cases.len() < FEWEST_CASES || !program.language().is_some_and(Language::starts_slowly) {
            cases.clear();
        }
        Batch { rules, program, jobs, cases, passes: OnceLock::new() }
    }

    /// A pass in the shared process has no figures of time or memory.
    pub fn judge(&self, case: &Case) -> Result<Outcome> {
        if let Some(bridge) = &self.program.bridge
            && !self.cases.is_empty()
            && is_tiny(case)
        {
            // An error that is a case's own comes again when that case is judged alone.
            let passes = self.passes.get_or_init(|| self.run(bridge).unwrap_or_default());
            if let Some(outcome) = passes.get(case.name.as_str()) {
                return Ok(outcome.clone());
            }
        }
        self.rules.judge(self.program, case)
    }

    fn run(&self, bridge: &Arc<Bridge>) -> Result<HashMap<&'a str, Outcome>> {
        let record = |case: &&Case| {
            let recording = Recording::of(bridge, &*self.rules.prepare(&case.input)?)?;
            recording.require_fit(self.program)?;
            Ok(recording)
        };
        let recordings = parallel::map(self.jobs, &self.cases, record);
        let recordings: Vec<Recording> = recordings.into_iter().collect::<Result<_>>()?;
        let results = self.make_calls(bridge, &recordings)?;

        let mut exchanges = Vec::new();
        for ((&case, recording), returned) in self.cases.iter().zip(recordings).zip(results) {
            exchanges.push((case, Exchange::of_batch(bridge.clone(), recording, returned)));
        }
        let outcomes = parallel::map(self.jobs, &exchanges, |(case, it)| self.pass(case, it));
        let mut passes = HashMap::new();
        for (case, outcome) in self.cases.iter().zip(outcomes) {
            if let Some(outcome) = outcome? {
                passes.insert(case.name.as_str(), outcome);
            }
        }
        Ok(passes)
    }

    /// What the program returned for each recording.
    fn make_calls(&self, bridge: &Bridge, recordings: &[Recording]) -> Result<Vec<Vec<u8>>> {
        let read = |recording: &Recording| files::read(&recording.arguments);
        let parts: Vec<Vec<u8>> = recordings.iter().map(read).collect::<Result<_>>()?;
        let joined = wire::join_arguments(&parts);
        let dir = files::stage(&bridge.scratch.dir)?;
        let path = dir.path().join("arguments");
        files::create(&path, &joined)?;

        let cpu = TIME_LIMIT.min(self.rules.limits.cpu / 2);
        let limits = Limits { cpu, ..self.rules.limits };
        let (run, mut returned) = drive(self.program, &path, limits)?;
        ensure!(Verdict::of_run(self.program, &run, limits).is_none(), "the shared run failed");
        let arguments = split(bridge, &joined)?;
        read_signs(self.program, &arguments, &mut returned);

        let mut results = arguments.split_results(&returned).into_iter();
        let mut by_recording = Vec::new();
        for part in &parts {
            let calls = split(bridge, part)?.count();
            by_recording.push(results.by_ref().take(calls).collect::<Vec<_>>().concat());
        }
        Ok(by_recording)
    }

    fn pass(&self, case: &Case, exchange: &Exchange) -> Result<Option<Outcome>> {
        let Some(stdout) = exchange.output()? else { return Ok(None) };
        let (input, stored) = (self.rules.prepare(&case.input)?, case.answer.read()?);
        let answer = self.rules.comparison.prepare(&stored);
        if self.rules.mistake(&input, &answer, &stdout)?.is_some() {
            return Ok(None);
        }
        let run = Run {
            ending: Ending::Exited(0),
            usage: Usage::default(),
            stdout,
            stderr: Vec::new().into(),
        };
        let mut outcome =
            Outcome::of_run(Verdict::Accepted, None, &run, self.program.runtime_memory_mb());
        outcome.input.length = input.len() as usize;
        outcome.function = Some(Box::new(exchange.evidence_of_a_pass()));
        Ok(Some(outcome))
    }
}

/// A stored case is never one: it is there to catch something, and gets a fresh process.
fn is_tiny(case: &Case) -> bool {
    case.recipe().is_some_and(|recipe| recipe.size <= SMALL)
        && case.input.len() <= LONGEST_INPUT_BYTES
}
