// Dynamic programming over a state machine. At the end of a day the barn holds a calf, is dirty
// from today's sale, or is clean. The best balance in each state follows from the day before.
// O(n) time; O(1) space.

package main

import "math"

const impossible = math.MinInt64 / 2 // Halved, so it cannot overflow.

func solve(prices []int64, feed int64) int64 {
	var holding, dirty, clean int64 = impossible, impossible, 0
	for _, price := range prices {
		nextHolding := max(holding-feed, clean-price)
		nextDirty := holding - feed + price
		holding, dirty, clean = nextHolding, nextDirty, max(clean, dirty)
	}
	return max(dirty, clean)
}
