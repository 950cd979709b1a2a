// Sieve of Eratosthenes with prefix sums: the awkward numbers are the primes. If we know how many
// primes lie below each number, a forecast takes one subtraction.
// O(M log log M + q) time for q forecasts up to M; O(M) space.

package main

// A camp will have from `Least` to `Most` tents, both included.
type Forecast struct {
	Least int
	Most  int
}

func solve(forecasts []Forecast) []int {
	limit := 0
	for _, forecast := range forecasts {
		limit = max(limit, forecast.Most)
	}
	composite := make([]bool, limit+1)
	for p := 2; p*p <= limit; p++ {
		if composite[p] {
			continue
		}
		for multiple := p * p; multiple <= limit; multiple += p {
			composite[multiple] = true
		}
	}
	primesBelow := make([]int, limit+2)
	for x := 2; x <= limit; x++ {
		primesBelow[x+1] = primesBelow[x]
		if !composite[x] {
			primesBelow[x+1]++
		}
	}

	counts := make([]int, len(forecasts))
	for i, forecast := range forecasts {
		counts[i] = primesBelow[forecast.Most+1] - primesBelow[forecast.Least]
	}
	return counts
}
