// Backtracking over subsets. Record a party before extending it, and add members in increasing
// order: the parties then come out in dictionary order, with no sort.
// O(n * 2^n) time; O(n) space besides the answer.

package main

func solve(isGuide []bool, most int) [][]int {
	var parties [][]int
	var party []int
	var extend func(start int, hasGuide bool)
	extend = func(start int, hasGuide bool) {
		if hasGuide {
			parties = append(parties, append([]int(nil), party...))
		}
		if len(party) == most {
			return
		}
		for member := start; member < len(isGuide); member++ {
			party = append(party, member)
			extend(member+1, hasGuide || isGuide[member])
			party = party[:len(party)-1]
		}
	}
	extend(0, false)
	return parties
}
