// One pass with a hash map from each price to its first index. Look for the missing price before
// storing the current one, so that no item pairs with itself. O(n) time; O(n) space.

package main

// Two items, by their indices on the shelf, counted from 0.
type Pair struct {
	Earlier int
	Later   int
}

func solve(prices []int64, voucher int64) *Pair {
	firstIndex := map[int64]int{}
	for later, price := range prices {
		if earlier, ok := firstIndex[voucher-price]; ok {
			return &Pair{Earlier: earlier, Later: later}
		}
		if _, seen := firstIndex[price]; !seen {
			firstIndex[price] = later
		}
	}
	return nil
}
