// Prefix sums with a hash map: a run that ends here adds up to the gap if the prefix sum before
// it is `prefix - gap`. So count how often each prefix sum has appeared. O(n) time; O(n) space.

package main

func solve(amounts []int64, gap int64) int64 {
	seen := map[int64]int64{0: 1} // The empty prefix, for runs that start at index 0.
	var prefix, runs int64
	for _, amount := range amounts {
		prefix += amount
		runs += seen[prefix-gap]
		seen[prefix]++
	}
	return runs
}
