package main

func solve(prices []int) []int {
	waits := make([]int, len(prices))
	var unsold []int
	for day, price := range prices {
		for len(unsold) > 0 && prices[unsold[len(unsold)-1]] < price {
			bought := unsold[len(unsold)-1]
			waits[bought] = day - bought
			unsold = unsold[:len(unsold)-1]
		}
		unsold = append(unsold, day)
	}
	return waits
}
