// Spiral traversal with four shrinking bounds. The pots that are left always form a rectangle:
// walk one of its sides, and move that bound inwards.
// O(rows * columns) time; O(rows * columns) space.

package main

// `(row, column)`, counted from 0 at the top left.
type Cell struct {
	Row    int
	Column int
}

func spiral(rows, columns int) []Cell {
	var order []Cell
	top, bottom, left, right := 0, rows-1, 0, columns-1
	for top <= bottom && left <= right {
		for c := left; c <= right; c++ {
			order = append(order, Cell{top, c})
		}
		top++
		for r := top; r <= bottom; r++ {
			order = append(order, Cell{r, right})
		}
		right--
		// Do not walk back along a single row or column.
		if top > bottom || left > right {
			break
		}
		for c := right; c >= left; c-- {
			order = append(order, Cell{bottom, c})
		}
		bottom--
		for r := bottom; r >= top; r-- {
			order = append(order, Cell{r, left})
		}
		left++
	}
	return order
}

func solve(needs [][]int, capacity int) []Cell {
	var refills []Cell
	water := capacity
	for _, pot := range spiral(len(needs), len(needs[0])) {
		need := needs[pot.Row][pot.Column]
		if water < need {
			refills = append(refills, pot)
			water = capacity
		}
		water -= need
	}
	return refills
}
