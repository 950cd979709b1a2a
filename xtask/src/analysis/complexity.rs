//! Measures whether an accepted attempt has a worse time complexity than the reference.

use std::time::Duration;

use anyhow::{Result, ensure};

use super::complexity_rule::{self, Curve, Growth, Point};
use crate::catalogue::cases::recipe::{LARGEST, Recipe};
use crate::catalogue::cases::{Case, Data};
use crate::judge::generator::Generator;
use crate::judge::{Outcome, Rules};
use crate::language::Program;

/// Each input that is timed is about this many times as long as the one before.
const LENGTH_STEP: f64 = 2.2;
const ROUNDS: usize = 3;
/// A run this long is well above the noise, and gets one round fewer.
const LONG_RUN: Duration = Duration::from_millis(500);

/// A program, with the limits that it runs under.
#[derive(Clone, Copy)]
pub struct TimedProgram<'a> {
    pub program: &'a Program,
    pub rules: &'a Rules,
}

/// The input on which the attempt was slowest, as the submit has timed it.
struct SlowestInput {
    seed: u64,
    /// The difference in generator size between one timed input and the next.
    size_step: u8,
    largest: Point,
    start_up: Duration,
}

/// Returns `None` if the submit's `outcomes` show the attempt to be fast enough, or if the times
/// are too noisy. `reference_cpu` is the most that the reference took on the attempt's slowest
/// cases.
pub fn measure(
    generator: &Generator,
    attempt: TimedProgram,
    reference: TimedProgram,
    outcomes: &[(Case, Outcome)],
    reference_cpu: Duration,
) -> Result<Option<Growth>> {
    let Some(SlowestInput { seed, size_step, largest, start_up }) = slowest_input(outcomes) else {
        return Ok(None);
    };
    if !complexity_rule::is_worth_measuring(largest.cpu.saturating_sub(start_up), reference_cpu) {
        return Ok(None);
    }
    let input = |size| anyhow::Ok(Data::Bytes(generator.input(Recipe { seed, size })?));

    // One short run rules out most attempts that are only slow by a constant factor.
    let middle = input(LARGEST - size_step)?;
    let probe = Point::of(middle.len(), vec![attempt.time(&middle)?]);
    if !complexity_rule::may_be_steep(start_up, probe, largest) {
        return Ok(None);
    }

    let inputs = [input(1)?, input(LARGEST - 2 * size_step)?, middle, input(LARGEST)?];
    let rounds = if largest.cpu < LONG_RUN { ROUNDS } else { ROUNDS - 1 };
    // If noise has fooled the probe, the first round shows that and ends the measurement.
    let attempt = attempt.curve(&inputs, rounds, Curve::may_be_steep)?;
    if !attempt.may_be_steep() {
        return Ok(None);
    }
    Ok(complexity_rule::compare(&attempt, &reference.curve(&inputs, ROUNDS, |_| true)?))
}

fn slowest_input(outcomes: &[(Case, Outcome)]) -> Option<SlowestInput> {
    let mut generated = Vec::new();
    for (case, outcome) in outcomes {
        if let Some(recipe) = case.recipe() {
            let point = Point::of(outcome.input.length as u64, vec![outcome.usage.cpu]);
            generated.push((recipe, point));
        }
    }
    let largest_ones = generated.iter().filter(|(recipe, _)| recipe.size == LARGEST);
    let &(Recipe { seed, .. }, largest) = largest_ones.max_by_key(|(_, point)| point.cpu)?;

    // A shorter input of the same shape tells how fast the length grows with the size.
    let shorter = generated.iter().filter(|(it, _)| it.seed == seed && it.size < LARGEST);
    let (recipe, point) = shorter.max_by_key(|(recipe, _)| recipe.size)?;
    let per_size = (largest.bytes / point.bytes).ln() / f64::from(LARGEST - recipe.size);
    let size_step = (LENGTH_STEP.ln() / per_size).round().clamp(2.0, 35.0) as u8;
    // A sample runs alone. A case that shared a runtime shows only its share of the start-up.
    let quickest = outcomes.iter().min_by_key(|(case, it)| (!case.is_sample(), it.usage.cpu))?;
    let start_up = quickest.1.usage.cpu;
    Some(SlowestInput { seed, size_step, largest, start_up })
}

impl TimedProgram<'_> {
    fn time(self, input: &Data) -> Result<Duration> {
        let execution = self.rules.execute(self.program, input)?;
        ensure!(execution.failure.is_none(), "a run that was to be timed did not finish");
        Ok(execution.run.usage.cpu)
    }

    /// Times each input up to `rounds` times, while `goes_on` accepts the curve so far. The runs are
    /// interleaved, so that a busy moment affects all inputs alike.
    fn curve(
        self,
        inputs: &[Data; 4],
        rounds: usize,
        goes_on: fn(&Curve) -> bool,
    ) -> Result<Curve> {
        let mut runs = vec![Vec::new(); inputs.len()];
        loop {
            for (input, times) in inputs.iter().zip(&mut runs) {
                times.push(self.time(input)?);
            }
            let point = |index: usize| Point::of(inputs[index].len(), runs[index].clone());
            let curve =
                Curve { start_up: point(0), short: point(1), middle: point(2), long: point(3) };
            if runs[0].len() == rounds || !goes_on(&curve) {
                return Ok(curve);
            }
        }
    }
}
