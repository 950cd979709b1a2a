// Dynamic programming: the ways to reach a level are the sum of the ways to reach the three levels
// below it, or 0 for a broken rung. So only the last three counts are kept.
// O(n) time; O(1) space.

package main

func solve(rungs string) int64 {
	var threeBelow, twoBelow, oneBelow int64 = 0, 0, 1 // The ground is one below the first rung.
	for _, rung := range rungs {
		var here int64
		if rung == 'o' {
			here = threeBelow + twoBelow + oneBelow
		}
		threeBelow, twoBelow, oneBelow = twoBelow, oneBelow, here
	}
	return threeBelow + twoBelow + oneBelow
}
