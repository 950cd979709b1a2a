// Sort by width, then find the longest increasing subsequence of depths with binary search.
// Equal widths are sorted deepest first, so that no two of them can be in one tower.
// O(n log n) time; O(n) space.

package main

import "sort"

// A platform, which cannot be turned.
type Platform struct {
	Width int
	Depth int
}

func solve(platforms []Platform) int {
	sort.Slice(platforms, func(i, j int) bool {
		a, b := platforms[i], platforms[j]
		if a.Width != b.Width {
			return a.Width < b.Width
		}
		return a.Depth > b.Depth
	})
	// bases[i] is the least depth at the bottom of a tower of i + 1 platforms.
	var bases []int
	for _, platform := range platforms {
		i := sort.SearchInts(bases, platform.Depth)
		if i == len(bases) {
			bases = append(bases, platform.Depth)
		} else {
			bases[i] = platform.Depth
		}
	}
	return len(bases)
}
