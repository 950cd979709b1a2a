// Topological sort (Kahn's algorithm): a ship can leave when it waits for no other ship.
// If some ships never leave, the rules have a cycle. The list `order` also serves as the queue.
// O(n + m) time for n ships and m rules; O(n + m) space.

package main

// Ship `Before` must leave earlier than ship `After`. Ships are counted from 0.
type Rule struct {
	Before int
	After  int
}

func solve(ships int, rules []Rule) []int {
	followers := make([][]int, ships)
	waitsFor := make([]int, ships)
	for _, rule := range rules {
		followers[rule.Before] = append(followers[rule.Before], rule.After)
		waitsFor[rule.After]++
	}

	var order []int
	for ship, count := range waitsFor {
		if count == 0 {
			order = append(order, ship)
		}
	}
	for head := 0; head < len(order); head++ {
		for _, next := range followers[order[head]] {
			waitsFor[next]--
			if waitsFor[next] == 0 {
				order = append(order, next)
			}
		}
	}
	if len(order) < ships {
		return nil
	}
	return order
}
