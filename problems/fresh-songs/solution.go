// A sliding window with no repeat in it. When the new song is already in the window, `left` jumps
// past its last index. O(n) time; O(n) space.

package main

func solve(songs []int) int {
	lastIndex := map[int]int{}
	left, best := 0, 0
	for right, song := range songs {
		if previous, seen := lastIndex[song]; seen && previous >= left {
			left = previous + 1
		}
		lastIndex[song] = right
		if length := right - left + 1; length > best {
			best = length
		}
	}
	return best
}
