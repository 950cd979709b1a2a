// Greedy, with intervals sorted by their end: if a listener has heard no reading yet, read at
// their last minute. No later minute reaches them, and no earlier one reaches more of the others.
// O(n log n) time; O(n) space.

package main

import "sort"

// The minutes for which a listener is listening, with both ends included.
type Listener struct {
	First int
	Last  int
}

func solve(listeners []Listener) []int {
	sort.Slice(listeners, func(i, j int) bool { return listeners[i].Last < listeners[j].Last })
	var readings []int
	latest := -1
	for _, listener := range listeners {
		if listener.First > latest {
			latest = listener.Last
			readings = append(readings, latest)
		}
	}
	return readings
}
