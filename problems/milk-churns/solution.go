// Dynamic programming (coin change). fewest[t] is the fewest churns that hold exactly t litres.
// Go up through the totals, and stop at the first possible one that is at least the order.
// O(n * m) time and O(m) space, for n sizes; m is less than the order plus the smallest size.

package main

// What the farm sends.
type Delivery struct {
	// The least total that full churns can make, and that is at least the order.
	Litres int
	// The fewest churns that hold exactly that total.
	Churns int
}

func solve(sizes []int, order int) Delivery {
	const impossible = 1_000_000_000
	fewest := []int{0}
	total := 0
	for total < order || fewest[total] == impossible {
		total++
		best := impossible
		for _, size := range sizes {
			if size <= total {
				best = min(best, fewest[total-size]+1)
			}
		}
		fewest = append(fewest, best)
	}
	return Delivery{Litres: total, Churns: fewest[total]}
}
