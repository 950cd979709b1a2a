// Binary search in a rotated sorted array. The list is two increasing runs, and every code in the
// second is below tins[0]. One search finds the pivot, where the second run starts. Another
// searches the run that could hold the code. O(log n) time for each call; O(1) space.

package main

import "sort"

func solve(tins []int, wanted int) *int {
	pivot := sort.Search(len(tins), func(i int) bool { return tins[i] < tins[0] })
	start, end := 0, pivot
	if wanted < tins[0] {
		start, end = pivot, len(tins)
	}
	index := start + sort.SearchInts(tins[start:end], wanted)
	if index == end || tins[index] != wanted {
		return nil
	}
	return &index
}
