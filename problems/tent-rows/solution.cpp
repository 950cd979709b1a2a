// Sieve of Eratosthenes with prefix sums: the awkward numbers are the primes. If we know how many
// primes lie below each number, a forecast takes one subtraction.
// O(M log log M + q) time for q forecasts up to M; O(M) space.

#include <bits/stdc++.h>
using namespace std;

/// A camp will have from `least` to `most` tents, both included.
struct Forecast {
    int least;
    int most;
};

vector<int> solve(const vector<Forecast>& forecasts) {
    int limit = 0;
    for (const Forecast& forecast : forecasts) {
        limit = max(limit, forecast.most);
    }
    vector<bool> composite(limit + 1);
    for (int p = 2; p * p <= limit; p++) {
        if (composite[p]) continue;
        for (int multiple = p * p; multiple <= limit; multiple += p) {
            composite[multiple] = true;
        }
    }
    vector<int> primes_below(limit + 2);
    for (int x = 2; x <= limit; x++) {
        primes_below[x + 1] = primes_below[x] + (composite[x] ? 0 : 1);
    }

    vector<int> counts;
    counts.reserve(forecasts.size());
    for (auto [least, most] : forecasts) {
        counts.push_back(primes_below[most + 1] - primes_below[least]);
    }
    return counts;
}
