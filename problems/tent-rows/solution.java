// Sieve of Eratosthenes with prefix sums: the awkward numbers are the primes. If we know how many
// primes lie below each number, a forecast takes one subtraction.
// O(M log log M + q) time for q forecasts up to M; O(M) space.

/** A camp will have from `least` to `most` tents, both included. */
record Forecast(int least, int most) {}

class Solution {
    public int[] solve(Forecast[] forecasts) {
        int limit = 0;
        for (Forecast forecast : forecasts) {
            limit = Math.max(limit, forecast.most());
        }
        boolean[] composite = new boolean[limit + 1];
        for (int p = 2; p * p <= limit; p++) {
            if (!composite[p]) {
                for (int multiple = p * p; multiple <= limit; multiple += p) {
                    composite[multiple] = true;
                }
            }
        }
        int[] primesBelow = new int[limit + 2];
        for (int x = 2; x <= limit; x++) {
            primesBelow[x + 1] = primesBelow[x] + (composite[x] ? 0 : 1);
        }

        int[] counts = new int[forecasts.length];
        for (int i = 0; i < forecasts.length; i++) {
            counts[i] = primesBelow[forecasts[i].most() + 1] - primesBelow[forecasts[i].least()];
        }
        return counts;
    }
}
