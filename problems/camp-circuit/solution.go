// Greedy, with a restart: if she cannot leave camp i, no camp from her start to i works, because
// starting there with an empty bottle never gives her more water. So try again from i + 1.
// She goes round at most twice. O(n) time; O(1) space.

package main

// A camp, and the walk from it to the next camp.
type Camp struct {
	// The most water that she can take here.
	Supply int64
	// The water used on the way to the next camp.
	Need int64
}

func solve(camps []Camp, capacity int64) *int {
	n := len(camps)
	start := 0
	var water int64
	for i := 0; start < n; i++ {
		camp := camps[i%n]
		water = min(water+camp.Supply, capacity) - camp.Need
		if water < 0 {
			start = i + 1
			water = 0
		} else if i-start+1 == n {
			return &start
		}
	}
	return nil
}
