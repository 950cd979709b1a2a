// Dynamic programming on bits. A load of at least `heaviest` uses one heaviest weight. A smaller
// load needs one weight for each 1 bit: those of load / 2, plus its last bit.
// O(n) time; O(1) space besides the result.

package main

func solve(greatest int, heaviest int) []int {
	fewest := make([]int, greatest+1)
	for load := 1; load <= greatest; load++ {
		if load >= heaviest {
			fewest[load] = fewest[load-heaviest] + 1
		} else {
			fewest[load] = fewest[load>>1] + (load & 1)
		}
	}
	return fewest
}
