// Monotonic stack (next greater element). The stack holds the days whose jars are not sold yet,
// with the cheapest on top. Each new price sells all the cheaper jars. O(n) time; O(n) space.

package main

func solve(prices []int) []int {
	waits := make([]int, len(prices))
	var stack []int
	for day, price := range prices {
		for len(stack) > 0 && prices[stack[len(stack)-1]] < price {
			bought := stack[len(stack)-1]
			stack = stack[:len(stack)-1]
			waits[bought] = day - bought
		}
		stack = append(stack, day)
	}
	return waits
}
