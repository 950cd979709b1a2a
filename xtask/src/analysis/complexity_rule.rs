//! Decides from timings whether an attempt's time grows clearly faster than the reference's. Any
//! doubt favours the attempt.

use std::time::Duration;

use serde::{Deserialize, Serialize};

/// An attempt that works for less on the largest input is fast enough, however it grows.
const MIN_WORK: Duration = Duration::from_millis(30);
/// On the largest input, a worse attempt takes at least this many times the reference's time.
const MIN_RATIO: u32 = 2;
/// How far the attempt's exponent must exceed the reference's whole power. Sorting, cache misses
/// and garbage collection each add a little.
const MIN_GAP_TO_POWER: f64 = 0.6;
/// How far the attempt's exponent must exceed the reference's measured one, which includes those
/// effects on this machine.
const MIN_GAP_TO_REFERENCE: f64 = 0.4;
/// The gap needed in both steps of a curve. Outgrowing a CPU cache steepens only one step, and a
/// worse complexity steepens both.
const MIN_GAP_IN_EACH_STEP: f64 = 0.4;
/// Lengths that are closer than this factor tell nothing about growth.
const MIN_LENGTH_STEP: f64 = 1.5;

/// Time grows like the input's length to the power of an exponent.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Growth {
    pub exponent: f64,
    pub reference_exponent: f64,
    pub worse: bool,
}

/// A program's time on one input.
#[derive(Clone, Copy)]
pub struct Point {
    pub bytes: f64,
    /// The CPU time of the fastest run, since other work on the machine only ever adds time.
    pub cpu: Duration,
    /// How much longer the second fastest run took.
    noise: Duration,
}

impl Point {
    pub fn of(bytes: u64, mut runs: Vec<Duration>) -> Self {
        runs.sort();
        let noise = runs.get(1).map_or(Duration::ZERO, |second| *second - runs[0]);
        Point { bytes: bytes as f64, cpu: runs[0], noise }
    }
}

/// A program's times on a tiny input, and on three ever longer ones of the same shape.
pub struct Curve {
    pub start_up: Point,
    pub short: Point,
    pub middle: Point,
    pub long: Point,
}

impl Curve {
    /// Whether the time grows faster than linearly in both steps, if there is no noise.
    pub fn may_be_steep(&self) -> bool {
        may_be_steep(self.start_up.cpu, self.short, self.middle)
            && may_be_steep(self.start_up.cpu, self.middle, self.long)
    }

    fn work(&self, point: Point) -> Duration {
        point.cpu.saturating_sub(self.start_up.cpu)
    }

    /// Estimates a point's noise. A slow start-up also varies, even where two runs agree.
    fn noise(&self, point: Point) -> Duration {
        point.noise + self.start_up.noise + self.start_up.cpu / 20
    }

    fn exponent(&self, from: Point, to: Point) -> f64 {
        exponent(from, self.work(from), to, self.work(to))
    }

    /// Returns the smallest exponent that the noise allows.
    fn min_exponent(&self, from: Point, to: Point) -> f64 {
        exponent(from, self.work(from) + self.noise(from), to, self.work(to))
    }
}

fn exponent(from: Point, work_before: Duration, to: Point, work_after: Duration) -> f64 {
    work_after.div_duration_f64(work_before).ln() / (to.bytes / from.bytes).ln()
}

/// Whether the attempt is slow enough to measure. `work` is its time on the largest input, minus
/// its start-up.
pub fn is_worth_measuring(work: Duration, reference_cpu: Duration) -> bool {
    work >= MIN_WORK && work >= reference_cpu * MIN_RATIO
}

/// Guesses from single runs whether the time grows faster than linearly.
pub fn may_be_steep(start_up: Duration, middle: Point, long: Point) -> bool {
    let work = |point: Point| point.cpu.saturating_sub(start_up);
    exponent(middle, work(middle), long, work(long)) >= 1.0 + MIN_GAP_IN_EACH_STEP
}

/// Returns `None` if the times are too noisy to compare.
pub fn compare(attempt: &Curve, reference: &Curve) -> Option<Growth> {
    for curve in [attempt, reference] {
        let Curve { short, middle, long, .. } = *curve;
        let step = (middle.bytes / short.bytes).min(long.bytes / middle.bytes);
        let is_clear = curve.work(middle) > 2 * curve.noise(middle)
            && curve.work(long) > 3 * curve.noise(long);
        if step < MIN_LENGTH_STEP || !is_clear {
            return None;
        }
    }
    let Curve { short, middle, long, .. } = *attempt;
    let exponent = attempt.exponent(middle, long).min(attempt.min_exponent(short, long));
    // The reference's lower-order terms count least in the last step.
    let reference_exponent = reference.exponent(reference.middle, reference.long);

    // Nothing that reads its whole input is better than linear.
    let power = reference_exponent.round().max(1.0);
    let flatter_step = attempt.min_exponent(short, middle).min(attempt.min_exponent(middle, long));
    let worse = is_worth_measuring(attempt.work(long), reference.work(reference.long))
        && exponent >= power + MIN_GAP_TO_POWER
        && exponent >= reference_exponent + MIN_GAP_TO_REFERENCE
        && flatter_step >= power + MIN_GAP_IN_EACH_STEP;
    Some(Growth { exponent, reference_exponent, worse })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Makes a curve for lengths that double. All times are in ms, and a second run takes `noise`
    /// more.
    fn curve(start_up: f64, work: [f64; 3], noise: f64) -> Curve {
        let point = |bytes, work: f64| {
            let runs = [start_up + work + noise, start_up + work];
            Point::of(bytes, runs.map(|ms| Duration::from_secs_f64(ms / 1000.0)).to_vec())
        };
        Curve {
            start_up: point(10, 0.0),
            short: point(1000, work[0]),
            middle: point(2000, work[1]),
            long: point(4000, work[2]),
        }
    }

    const LINEAR: [f64; 3] = [3.0, 6.0, 12.0];
    const QUADRATIC: [f64; 3] = [25.0, 100.0, 400.0];

    fn is_worse(attempt: Curve, reference: [f64; 3]) -> Option<bool> {
        compare(&attempt, &curve(1.0, reference, 0.1)).map(|growth| growth.worse)
    }

    #[test]
    fn a_higher_power_is_worse() {
        let growth = compare(&curve(20.0, QUADRATIC, 1.0), &curve(1.0, LINEAR, 0.1)).unwrap();
        assert!(growth.worse);
        assert!((growth.exponent - 2.0).abs() < 0.1, "{growth:?}");
        assert!((growth.reference_exponent - 1.0).abs() < 0.01, "{growth:?}");
        assert_eq!(is_worse(curve(1.0, [10.0, 80.0, 640.0], 1.0), [2.0, 8.0, 32.0]), Some(true));
    }

    #[test]
    fn what_right_solutions_do_is_not_worse() {
        for (what, work, reference) in [
            ("a constant factor", [300.0, 600.0, 1200.0], LINEAR),
            ("n log n, with cache misses", [100.0, 255.0, 650.0], LINEAR),
            ("a cache outgrown", [50.0, 100.0, 600.0], LINEAR),
            ("cache misses in both", [100.0, 310.0, 960.0], [3.0, 8.0, 21.0]),
            ("a JIT that warms up", [150.0, 170.0, 200.0], LINEAR),
            ("as quadratic as the reference", QUADRATIC, [2.0, 8.0, 32.0]),
            ("linear, against a flat reference", [100.0, 200.0, 400.0], [5.0, 5.0, 5.0]),
            ("too fast to matter", [1.5, 6.0, 24.0], [1.0, 2.0, 4.0]),
            ("nearly as fast as the reference", QUADRATIC, [75.0, 150.0, 300.0]),
        ] {
            assert_eq!(is_worse(curve(1.0, work, 0.1), reference), Some(false), "{what}");
        }
    }

    #[test]
    fn nothing_is_said_where_the_times_cannot_tell() {
        assert_eq!(is_worse(curve(1.0, QUADRATIC, 40.0), LINEAR), None, "a busy machine");
        assert_eq!(is_worse(curve(300.0, [3.0, 12.0, 48.0], 0.0), LINEAR), None, "a slow start");
        assert_eq!(is_worse(curve(1.0, QUADRATIC, 0.1), [0.0, 0.1, 0.2]), None, "no baseline");
        let mut same_length = curve(1.0, QUADRATIC, 0.1);
        same_length.middle.bytes = same_length.long.bytes;
        assert_eq!(is_worse(same_length, LINEAR), None);
    }

    #[test]
    fn only_a_steep_first_guess_earns_more_runs() {
        assert!(curve(100.0, QUADRATIC, 0.0).may_be_steep());
        assert!(!curve(100.0, [100.0, 210.0, 440.0], 0.0).may_be_steep());
        assert!(!curve(100.0, [20.0, 40.0, 500.0], 0.0).may_be_steep(), "only one steep step");
    }
}
