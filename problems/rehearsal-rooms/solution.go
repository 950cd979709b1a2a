// Sweep line over sorted events: a start takes a room, and the end of clearing frees it.
// The answer is the most rooms that are held at one time. O(n log n) time; O(n) space.

package main

import "sort"

// A rehearsal's times, in minutes. It starts before it ends.
type Rehearsal struct {
	Start int
	End   int
}

func solve(rehearsals []Rehearsal, clearing int) int {
	type event struct{ minute, change int }
	var events []event
	for _, r := range rehearsals {
		events = append(events, event{r.Start, 1}, event{r.End + clearing, -1})
	}
	sort.Slice(events, func(i, j int) bool {
		a, b := events[i], events[j]
		if a.minute != b.minute {
			return a.minute < b.minute
		}
		return a.change < b.change // Within one minute, free rooms before taking rooms.
	})

	held, most := 0, 0
	for _, e := range events {
		held += e.change
		most = max(most, held)
	}
	return most
}
