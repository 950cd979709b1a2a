// Sorting and two pointers: fix the cheapest cheese of the board. If it fits the budget with `low`
// and `high`, then every cheese between those two can take the place of `high` too.
// O(n^2) time; no space besides what the sort uses.

package main

import "sort"

func solve(prices []int64, budget int64) int64 {
	sort.Slice(prices, func(i, j int) bool { return prices[i] < prices[j] })
	var boards int64
	for cheapest := range prices {
		low, high := cheapest+1, len(prices)-1
		for low < high {
			if prices[cheapest]+prices[low]+prices[high] <= budget {
				boards += int64(high - low)
				low++
			} else {
				high--
			}
		}
	}
	return boards
}
