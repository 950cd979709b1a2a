// Frequency map, then bucket sort: no count is above n, so a count can be an index.
// Filling the buckets from the newest loan back breaks the ties.
// O(n) time on average; O(n) space.

package main

func solve(loans []int, stands int) []int {
	counts := map[int]int{}
	var newestFirst []int
	for i := len(loans) - 1; i >= 0; i-- {
		title := loans[i]
		if counts[title] == 0 {
			newestFirst = append(newestFirst, title)
		}
		counts[title]++
	}
	buckets := make([][]int, len(loans)+1)
	for _, title := range newestFirst {
		count := counts[title]
		buckets[count] = append(buckets[count], title)
	}

	var ranked []int
	for count := len(loans); count > 0; count-- {
		ranked = append(ranked, buckets[count]...)
	}
	return ranked[:min(stands, len(ranked))]
}
