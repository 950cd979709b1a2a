// Binary search (lower and upper bound): the times are sorted, so the runners of a clip are next
// to each other. Find where they start and where they end, and subtract.
// O(q log n) time for n times and q clips; O(1) space besides the result.

package main

// A short video. It shows the times from `First` to `Last`, both included.
type Clip struct {
	First int
	Last  int
}

// The first index whose time is at least `target`, or the length if there is none.
// The library has this search as `SearchInts`, in the package `sort`.
func lowerBound(times []int, target int) int {
	low, high := 0, len(times)
	for low < high {
		mid := low + (high-low)/2
		if times[mid] < target {
			low = mid + 1
		} else {
			high = mid
		}
	}
	return low
}

func solve(times []int, clips []Clip) []int {
	counts := make([]int, len(clips))
	for i, clip := range clips {
		counts[i] = lowerBound(times, clip.Last+1) - lowerBound(times, clip.First)
	}
	return counts
}
