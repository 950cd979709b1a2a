// Dynamic programming: the longest increasing subsequence that ends at an index extends the best
// one that ends at an earlier, smaller score. O(n²) time; O(n) space.

package main

func solve(scores []int) int {
	endingAt := make([]int, len(scores))
	longest := 0
	for last, score := range scores {
		endingAt[last] = 1
		for prev, earlier := range scores[:last] {
			if earlier < score && endingAt[prev]+1 > endingAt[last] {
				endingAt[last] = endingAt[prev] + 1
			}
		}
		if endingAt[last] > longest {
			longest = endingAt[last]
		}
	}
	return longest
}
