// Sliding window with a count for each kind of soup. Grow the window on the right, and shrink it
// on the left while it holds more kinds than there are pots.
// O(n) expected time; O(pots) space.

package main

func solve(orders []int, pots int) int {
	counts := map[int]int{}
	best, left := 0, 0
	for right, soup := range orders {
		counts[soup]++
		for len(counts) > pots {
			counts[orders[left]]--
			if counts[orders[left]] == 0 {
				delete(counts, orders[left])
			}
			left++
		}
		best = max(best, right-left+1)
	}
	return best
}
