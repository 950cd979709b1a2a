// Backtracking with a start index. Sort the piles from longest to shortest, and never go back to
// an earlier pile: each filling then appears once, and in the right order.
// O((n + gap) * P) time for n piles and P partial fillings; O(n + gap) space besides the answer.

package main

import "sort"

// A pile of stones that are all alike.
type Pile struct {
	// The length of each stone.
	Length int
	// The number of stones.
	Stock int
}

func solve(piles []Pile, gap int) [][]int {
	sort.Slice(piles, func(i, j int) bool { return piles[i].Length > piles[j].Length })
	var fillings [][]int
	var row []int
	var extend func(start, rest int)
	extend = func(start, rest int) {
		if rest == 0 {
			fillings = append(fillings, append([]int(nil), row...))
			return
		}
		for i := start; i < len(piles); i++ {
			pile := &piles[i]
			if pile.Length > rest || pile.Stock == 0 {
				continue
			}
			pile.Stock--
			row = append(row, pile.Length)
			extend(i, rest-pile.Length) // Not i + 1: the same pile may be used again.
			row = row[:len(row)-1]
			pile.Stock++
		}
	}
	extend(0, gap)
	return fillings
}
