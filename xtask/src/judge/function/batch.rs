//! Small inputs share one runtime, in a language that takes longer to start than they take to run.
//!
//! The driver loads the attempt again for each input, so no input sees another's state. A batch
//! only proves passes. Any other case is run again alone, which gives a failure its own standard
//! error, time and memory.

use std::collections::HashMap;
use std::ffi::OsString;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use anyhow::Result;

use super::{Exchange, Recording, read_results};
use crate::catalogue::cases::Case;
use crate::catalogue::cases::recipe::LARGEST;
use crate::judge::{Outcome, Rules, Verdict};
use crate::language::{Bridge, Language, Program};
use crate::process::{self, Ending, Limits, Run, Usage};
use crate::support::{files, parallel};

/// There is a batch for each core, as far as these sizes allow.
const FEWEST_CASES: usize = 16;
/// Each case adds two paths to a command line, whose length Windows limits.
const MOST_CASES: usize = 80;
const LONGEST_STORED_BYTES: u64 = 4 << 10;
const LONGEST_GENERATED_BYTES: u64 = 64 << 10;
/// For a whole batch. This much time is wasted if the attempt is stuck on one input.
const TIME_LIMIT: Duration = Duration::from_millis(1500);

/// Judges one program on a list of cases, the small ones in batches.
pub struct BatchJudge<'a> {
    rules: &'a Rules,
    program: &'a Program,
    /// The threads that one batch may use.
    jobs: usize,
    batches: Vec<Batch<'a>>,
}

struct Batch<'a> {
    cases: Vec<&'a Case>,
    /// The cases that passed, by name. The batch runs when its first case is asked for.
    passes: OnceLock<HashMap<&'a str, Outcome>>,
}

/// The samples and the largest inputs run alone, since their times are shown and compared.
fn may_share_a_runtime(case: &Case) -> bool {
    match case.recipe() {
        Some(recipe) => recipe.size < LARGEST && case.input.len() <= LONGEST_GENERATED_BYTES,
        None => !case.is_sample() && case.input.len() <= LONGEST_STORED_BYTES,
    }
}

impl<'a> BatchJudge<'a> {
    pub fn new(rules: &'a Rules, program: &'a Program, cases: &'a [Case], jobs: usize) -> Self {
        let mut small = Vec::new();
        if program.language().is_some_and(Language::runs_batches) {
            small.extend(cases.iter().filter(|case| may_share_a_runtime(case)));
        }
        let count = jobs.min(small.len() / FEWEST_CASES).max(small.len().div_ceil(MOST_CASES));
        let mut batches = Vec::new();
        // Neighbouring cases go to different batches, so the first cases start all the batches.
        for first in 0..count {
            let cases: Vec<&Case> = small.iter().copied().skip(first).step_by(count).collect();
            if cases.len() > 1 {
                batches.push(Batch { cases, passes: OnceLock::new() });
            }
        }
        BatchJudge { rules, program, jobs: jobs.div_ceil(count.max(1)), batches }
    }

    pub fn judge(&self, case: &Case) -> Result<Outcome> {
        let holds_case = |batch: &&Batch| batch.cases.iter().any(|it| it.name == case.name);
        if let Some(bridge) = &self.program.bridge
            && let Some(batch) = self.batches.iter().find(holds_case)
        {
            // An error that belongs to one case comes again when that case is judged alone.
            let run = || self.run(bridge, &batch.cases).unwrap_or_default();
            if let Some(outcome) = batch.passes.get_or_init(run).get(case.name.as_str()) {
                return Ok(outcome.clone());
            }
        }
        self.rules.judge(self.program, case)
    }

    fn run(&self, bridge: &Arc<Bridge>, cases: &[&'a Case]) -> Result<HashMap<&'a str, Outcome>> {
        let record = |case: &&Case| {
            let recording = Recording::of(bridge, &*self.rules.prepare(&case.input)?)?;
            recording.require_fit(self.program)?;
            Ok(recording)
        };
        let recordings = parallel::map(self.jobs, cases, record);
        let recordings: Vec<Recording> = recordings.into_iter().collect::<Result<_>>()?;
        let (usage, results) = self.drive_all(bridge, &recordings)?;

        let mut exchanges = Vec::new();
        for ((&case, recording), returned) in cases.iter().zip(recordings).zip(results) {
            exchanges.push((case, Exchange::of_batch(bridge.clone(), recording, returned)));
        }
        let assess = |(case, exchange): &(&Case, Exchange)| self.pass(case, exchange, usage);
        let mut passes = HashMap::new();
        for (case, outcome) in cases.iter().zip(parallel::map(self.jobs, &exchanges, assess)) {
            if let Some(outcome) = outcome? {
                passes.insert(case.name.as_str(), outcome);
            }
        }
        Ok(passes)
    }

    /// Runs the driver once on all the recordings. Returns each input's share of the usage, and
    /// the results of the first inputs, as far as the driver finished them within the limits.
    fn drive_all(
        &self,
        bridge: &Bridge,
        recordings: &[Recording],
    ) -> Result<(Usage, Vec<Vec<u8>>)> {
        let dir = files::stage(&bridge.scratch.dir)?;
        let results_path = |index: usize| dir.path().join(index.to_string());
        let mut paths: Vec<OsString> = Vec::new();
        for (index, recording) in recordings.iter().enumerate() {
            paths.extend([recording.arguments.clone().into(), results_path(index).into()]);
        }
        let limits = Limits { cpu: TIME_LIMIT.min(self.rules.limits.cpu / 2), ..self.rules.limits };
        let run = process::with_worker(|worker| self.program.run(worker, &paths, None, limits))?;

        let begun = (0..recordings.len()).take_while(|&index| results_path(index).exists()).count();
        let finished = match Verdict::of_run(self.program, &run, limits) {
            None => begun,
            Some(Verdict::TimeLimit | Verdict::RuntimeError) if self.fits_in_memory(&run) => {
                begun.saturating_sub(1)
            }
            Some(_) => 0,
        };
        let mut results = Vec::new();
        for (index, recording) in recordings[..finished].iter().enumerate() {
            let (arguments, path) = (&recording.arguments, results_path(index));
            results.push(read_results(self.program, &bridge.signature, arguments, &path)?);
        }
        let shares = recordings.len() as u32;
        let Usage { cpu, wall, memory_kib } = run.usage;
        Ok((Usage { cpu: cpu / shares, wall: wall / shares, memory_kib }, results))
    }

    fn fits_in_memory(&self, run: &Run) -> bool {
        run.usage.memory_kib <= Some(self.program.memory_allowed_mb(self.rules.limits) << 10)
    }

    /// Returns the outcome if the case passed.
    fn pass(&self, case: &Case, exchange: &Exchange, usage: Usage) -> Result<Option<Outcome>> {
        let Some(stdout) = exchange.output()? else { return Ok(None) };
        let (input, stored) = (self.rules.prepare(&case.input)?, case.answer.read()?);
        let answer = self.rules.comparison.prepare(&stored);
        if self.rules.mistake(&input, &answer, &stdout)?.is_some() {
            return Ok(None);
        }
        let (ending, stderr) = (Ending::Exited(0), Vec::new().into());
        let run = Run { ending, usage, stdout, stderr, has_read_stdin: false };
        let mut outcome =
            Outcome::of_run(Verdict::Accepted, None, &run, self.program.runtime_memory_mb());
        outcome.input.length = input.len() as usize;
        outcome.function = Some(Box::new(exchange.evidence_of_a_pass()));
        Ok(Some(outcome))
    }
}
