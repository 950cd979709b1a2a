// Merge intervals in one pass: copy the sections before the added one, join those that overlap it,
// and copy the rest. O(n) time; O(1) space besides the result.

package main

// A part of the road, with both ends included.
type Section struct {
	Start int
	End   int
}

func solve(closed []Section, added Section) []Section {
	var result []Section
	next := 0
	for ; next < len(closed) && closed[next].End < added.Start; next++ {
		result = append(result, closed[next])
	}

	merged := added
	for ; next < len(closed) && closed[next].Start <= merged.End; next++ {
		merged.Start = min(merged.Start, closed[next].Start)
		merged.End = max(merged.End, closed[next].End)
	}
	result = append(result, merged)

	return append(result, closed[next:]...)
}
