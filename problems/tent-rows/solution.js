// Sieve of Eratosthenes with prefix sums: the awkward numbers are the primes. If we know how many
// primes lie below each number, a forecast takes one subtraction.
// O(M log log M + q) time for q forecasts up to M; O(M) space.

/**
 * A camp will have from `least` to `most` tents, both included.
 * @typedef {Object} Forecast
 * @property {number} least
 * @property {number} most
 */

function solve(forecasts) {
  const limit = forecasts.reduce((largest, { most }) => Math.max(largest, most), 0);
  const composite = new Array(limit + 1).fill(false);
  for (let p = 2; p * p <= limit; p++) {
    if (composite[p]) continue;
    for (let multiple = p * p; multiple <= limit; multiple += p) {
      composite[multiple] = true;
    }
  }
  const primesBelow = new Array(limit + 2).fill(0);
  for (let x = 2; x <= limit; x++) {
    primesBelow[x + 1] = primesBelow[x] + (composite[x] ? 0 : 1);
  }
  return forecasts.map(({ least, most }) => primesBelow[most + 1] - primesBelow[least]);
}
