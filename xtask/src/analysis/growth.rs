//! Fits an exponent to the way a solver's time grows with the input's length.

use std::time::Duration;

/// The generator sizes that are measured. The first measures the cost of starting up.
pub const SIZES: [u8; 13] = [1, 20, 30, 40, 50, 60, 70, 75, 80, 85, 90, 95, 100];

/// How many of the largest inputs are fitted. Smaller ones would only add lower-order terms.
const POINTS_FITTED: usize = 6;

/// Several runs of one solver on one input.
#[derive(Clone, Copy, Debug, Default)]
pub struct Timing {
    pub input_bytes: usize,
    pub median: Duration,
    /// Half the distance between the quartiles.
    pub spread: Duration,
    pub memory_kib: Option<u64>,
    pub runs: usize,
}

struct FitPoint {
    bytes: f64,
    /// The time beyond the start-up.
    ms: f64,
}

/// Returns the last unbroken run of timings that are well above the noise, largest input first.
fn clear_points(timings: &[Timing]) -> Vec<FitPoint> {
    let Some((start_up, rest)) = timings.split_first() else { return Vec::new() };
    let mut points = Vec::new();
    for timing in rest.iter().rev() {
        let noise = (3 * (start_up.spread + timing.spread)).max(start_up.median / 2);
        let net = timing.median.saturating_sub(start_up.median);
        if net > noise {
            points.push(FitPoint { bytes: timing.input_bytes as f64, ms: net.as_secs_f64() * 1e3 });
        } else if !points.is_empty() {
            break;
        }
    }
    points
}

/// Returns the k for which time is nearest to length^k, by least squares on logarithms. Returns
/// `None` without three points whose lengths span a factor of two.
pub fn exponent(timings: &[Timing]) -> Option<f64> {
    let points = clear_points(timings);
    let fewest = points.len().clamp(3, POINTS_FITTED);
    let count = (fewest..=points.len()).find(|&n| points[0].bytes / points[n - 1].bytes >= 2.0)?;

    let logs = || points[..count].iter().map(|point| (point.bytes.ln(), point.ms.ln()));
    let mean_x = logs().map(|(x, _)| x).sum::<f64>() / count as f64;
    let covariance: f64 = logs().map(|(x, y)| (x - mean_x) * y).sum();
    let variance: f64 = logs().map(|(x, _)| (x - mean_x).powi(2)).sum();
    Some(covariance / variance).filter(|exponent| exponent.is_finite())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Makes timings for lengths that double, with 1 ms to start. `work` and `noise` are in ms.
    fn series(work: impl Fn(f64) -> f64, noise: f64) -> Vec<Timing> {
        let timing = |step: i32| {
            let length = 2f64.powi(step);
            let ms = 1.0 + work(length) + noise * f64::from(step % 3 - 1);
            let [median, spread] = [ms, noise].map(|ms| Duration::from_secs_f64(ms / 1000.0));
            Timing { input_bytes: length as usize, median, spread, ..Timing::default() }
        };
        (1..=14).map(timing).collect()
    }

    #[test]
    fn finds_the_exponent_beneath_start_up_and_noise() {
        for (power, scale) in [(1.0, 1e-3), (2.0, 1e-6), (3.0, 1e-9)] {
            let found = exponent(&series(|n| scale * n.powf(power), 0.05)).unwrap();
            assert!((found - power).abs() < 0.1, "{found} for {power}");
        }
    }

    #[test]
    fn gives_none_where_the_times_cannot_tell() {
        assert_eq!(exponent(&series(|n| 1e-5 * n, 0.05)), None, "lost in the start-up");
        assert_eq!(exponent(&series(|n| 3e-4 * n, 0.9)), None, "lost in the noise");
        assert_eq!(exponent(&series(|n| 1e-4 * n, 0.0)), None, "only two points stand clear");
        let same_length =
            series(|n| n, 0.0).into_iter().map(|timing| Timing { input_bytes: 9, ..timing });
        assert_eq!(exponent(&same_length.collect::<Vec<_>>()), None);
        assert_eq!(exponent(&[]), None);
    }
}
