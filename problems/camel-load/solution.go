// 0/1 knapsack. best[room] is the greatest price of bales that weigh at most room in total.
// Going from large rooms to small ones uses each bale at most once.
// O(n * capacity) time; O(capacity) space.

package main

// A bale, which goes whole or not at all.
type Bale struct {
	Weight int
	Price  int64
}

func solve(bales []Bale, capacity int) int64 {
	best := make([]int64, capacity+1)
	for _, bale := range bales {
		for room := capacity; room >= bale.Weight; room-- {
			best[room] = max(best[room], best[room-bale.Weight]+bale.Price)
		}
	}
	return best[capacity]
}
