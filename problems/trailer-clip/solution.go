// Sliding window. Count the promised shots that the window still owes. Grow it on the right,
// and shrink it from the left while it owes none.
// O(n + a) time for n shots and a actors; O(a) space.

package main

// A shot, which shows one actor.
type Shot struct {
	Actor  int
	Frames int64
}

// A run of shots, counted from 0, with both ends included.
type Clip struct {
	First int
	Last  int
}

func solve(shots []Shot, promised []int) *Clip {
	lacking := append([]int(nil), promised...) // Below 0 when an actor has spare shots.
	owed := 0
	for _, count := range promised {
		owed += count
	}
	var best *Clip
	var fewest, frames int64
	left := 0
	for right, shot := range shots {
		frames += shot.Frames
		lacking[shot.Actor]--
		if lacking[shot.Actor] >= 0 {
			owed--
		}
		for owed == 0 {
			if best == nil || frames < fewest {
				fewest = frames
				best = &Clip{First: left, Last: right}
			}
			frames -= shots[left].Frames
			lacking[shots[left].Actor]++
			if lacking[shots[left].Actor] > 0 {
				owed++
			}
			left++
		}
	}
	return best
}
