// Greedy, by the furthest reach: a breadth-first search in which each level is an interval.
// `reached` is the last beacon within `flashes` flashes, and `furthest` the last within one more.
// O(n) time; O(1) space.

package main

func solve(ranges []int) *int {
	flashes, reached, furthest := 0, 0, 0
	for i, reach := range ranges {
		if i > furthest {
			return nil
		}
		if i > reached {
			flashes++
			reached = furthest
		}
		furthest = max(furthest, i+reach)
	}
	return &flashes
}
