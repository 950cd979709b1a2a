// Prefix sums and a monotonic deque. A lease earns totals[end] - totals[start], so each end wants
// the lowest total in its window of allowed starts. The deque holds starts whose totals rise
// from front to back, so the best start is at the front. O(n) time; O(n) space.

package main

import "math"

// How many days a lease may last. Both bounds are allowed.
type Terms struct {
	Shortest int
	Longest  int
}

func solve(profits []int64, terms Terms) int64 {
	totals := make([]int64, len(profits)+1)
	for day, profit := range profits {
		totals[day+1] = totals[day] + profit
	}
	var starts []int
	best := int64(math.MinInt64)
	for end := terms.Shortest; end <= len(profits); end++ {
		start := end - terms.Shortest
		for len(starts) > 0 && totals[starts[len(starts)-1]] >= totals[start] {
			starts = starts[:len(starts)-1]
		}
		starts = append(starts, start)
		if end-starts[0] > terms.Longest {
			starts = starts[1:]
		}
		best = max(best, totals[end]-totals[starts[0]])
	}
	return best
}
