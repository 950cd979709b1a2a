// Dynamic programming, take or skip. best[d] is the greatest total from the first d days.
// Either skip a day, or use it and give up the rest days before it. O(n) time; O(n) space.

package main

func solve(earnings []int64, rest int) int64 {
	best := make([]int64, len(earnings)+1)
	for day, earned := range earnings {
		take := earned + best[max(0, day-rest)]
		best[day+1] = max(best[day], take)
	}
	return best[len(earnings)]
}
