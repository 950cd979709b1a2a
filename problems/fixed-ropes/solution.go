// Merge intervals. After sorting by the low mark, each rope either joins the last stretch or
// starts a new one. O(n log n) time; O(n) space.

package main

import "sort"

// A part of the route, with both ends included: a rope, or a stretch.
type Span struct {
	Low  int
	High int
}

func solve(ropes []Span) []Span {
	sort.Slice(ropes, func(i, j int) bool { return ropes[i].Low < ropes[j].Low })
	var stretches []Span
	for _, rope := range ropes {
		last := len(stretches) - 1
		if last >= 0 && rope.Low <= stretches[last].High {
			stretches[last].High = max(stretches[last].High, rope.High)
		} else {
			stretches = append(stretches, rope)
		}
	}
	return stretches
}
