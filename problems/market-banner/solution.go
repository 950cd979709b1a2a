// Two pointers, from both ends. The shorter pole cannot hold a larger banner with any nearer pole,
// so move past it. O(n) time; O(1) space.

package main

func solve(heights []int64) int64 {
	var best int64
	left, right := 0, len(heights)-1
	for left < right {
		best = max(best, int64(right-left)*min(heights[left], heights[right]))
		if heights[left] < heights[right] {
			left++
		} else {
			right--
		}
	}
	return best
}
