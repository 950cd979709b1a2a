// Prefix and suffix products. The cards that show are a prefix and a suffix of the row, so each
// answer is one multiplication, and no division is needed. O(n) time; O(n) space.

package main

func solve(cards []int64, width int, spaces int64) []int64 {
	n := len(cards)
	prefix := make([]int64, n+1)
	prefix[0] = 1
	for i, card := range cards {
		prefix[i+1] = prefix[i] * card % spaces
	}
	suffix := make([]int64, n+1)
	suffix[n] = 1
	for i := n - 1; i >= 0; i-- {
		suffix[i] = suffix[i+1] * cards[i] % spaces
	}
	positions := make([]int64, n-width+1)
	for i := range positions {
		positions[i] = prefix[i] * suffix[i+width] % spaces
	}
	return positions
}
