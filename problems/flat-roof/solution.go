// Two pointers from both ends of each part between drains. Water stands at the lower of the
// highest walls on its two sides, so always move the side whose wall is lower so far.
// O(n) time; O(1) space.

package main

func solve(heights []int64, drains []int) int64 {
	var water int64
	prev := 0
	for _, drain := range drains {
		water += waterBetween(heights, prev, drain)
		prev = drain
	}
	return water + waterBetween(heights, prev, len(heights)-1)
}

func waterBetween(heights []int64, left, right int) int64 {
	leftWall, rightWall := heights[left], heights[right]
	var water int64
	for left+1 < right {
		if leftWall <= rightWall {
			left++
			leftWall = max(leftWall, heights[left])
			water += leftWall - heights[left]
		} else {
			right--
			rightWall = max(rightWall, heights[right])
			water += rightWall - heights[right]
		}
	}
	return water
}
