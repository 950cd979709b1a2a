//! The sieve of Eratosthenes, and prefix sums. The awkward numbers are the primes. Crossing out the
//! multiples of each prime finds them all at once, and a running count answers any range.
//!
//! O(m log log m + q) time for numbers up to m; O(m) memory.

use tent_rows::Forecast;

fn solve(forecasts: &[Forecast]) -> Vec<u32> {
    let limit = forecasts.iter().map(|forecast| forecast.most).max().unwrap_or(0);
    let mut is_prime: Vec<bool> = (0..=limit).map(|number| number >= 2).collect();
    for factor in 2..=limit.isqrt() {
        if is_prime[factor] {
            for multiple in (factor * factor..=limit).step_by(factor) {
                is_prime[multiple] = false;
            }
        }
    }

    let mut primes_below = vec![0; limit + 2];
    for (number, &prime) in is_prime.iter().enumerate() {
        primes_below[number + 1] = primes_below[number] + u32::from(prime);
    }
    let count = |range: &Forecast| primes_below[range.most + 1] - primes_below[range.least];
    forecasts.iter().map(count).collect()
}

fn main() {
    tent_rows::run(solve);
}
