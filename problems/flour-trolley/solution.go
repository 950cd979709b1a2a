// Binary search on the answer: a larger capacity never needs more trips. To test a capacity,
// fill each trip greedily. O(n log W) time, where W is the total weight; O(1) space.

package main

func solve(sacks []int64, mostTrips int) int64 {
	var low, high int64
	for _, sack := range sacks {
		low = max(low, sack)
		high += sack
	}
	for low < high {
		mid := low + (high-low)/2
		if tripsNeeded(sacks, mid) <= mostTrips {
			high = mid
		} else {
			low = mid + 1
		}
	}
	return low
}

func tripsNeeded(sacks []int64, capacity int64) int {
	trips := 1
	var load int64
	for _, sack := range sacks {
		if load+sack > capacity {
			trips++
			load = 0
		}
		load += sack
	}
	return trips
}
