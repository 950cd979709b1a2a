// Sliding window of fixed size, with counts. lacking[c] is how many more beads of colour c the
// window needs; below 0, it has extra ones. A step changes at most two counts, so update the
// number of beads to buy, and never count it again. O(n) time; O(n) space.

package main

func solve(strand []int, design []int, allowance int) []int {
	lacking := map[int]int{}
	for _, colour := range design {
		lacking[colour]++
	}
	toBuy := len(design)
	var starts []int
	for right, colour := range strand {
		lacking[colour]--
		if lacking[colour] >= 0 {
			toBuy--
		}
		left := right - len(design) + 1
		if left < 0 {
			continue
		}
		if toBuy <= allowance {
			starts = append(starts, left)
		}
		lacking[strand[left]]++
		if lacking[strand[left]] > 0 {
			toBuy++
		}
	}
	return starts
}
