// One pass with a running minimum. The best start for a ride is the lowest post that is at least
// `gap` places before its end. Each step of the end allows one more start.
// O(n) time; O(1) space.

package main

import "math"

func solve(heights []int, gap int) int {
	lowest, best := heights[0], math.MinInt
	for end := gap; end < len(heights); end++ {
		lowest = min(lowest, heights[end-gap])
		best = max(best, heights[end]-lowest)
	}
	return best
}
