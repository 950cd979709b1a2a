// Dynamic programming on a grid. The cart enters a cell from above, from the left or diagonally,
// so add the cell's effort to the least of those three totals. Two rows are enough.
// O(rows * cols) time; O(cols) space.

package main

func solve(efforts [][]int) int {
	cols := len(efforts[0])
	above, least := make([]int, cols), make([]int, cols)
	copy(least, efforts[0])
	for c := 1; c < cols; c++ {
		least[c] += least[c-1]
	}
	for _, row := range efforts[1:] {
		above, least = least, above
		least[0] = row[0] + above[0]
		for c := 1; c < cols; c++ {
			least[c] = row[c] + min(least[c-1], min(above[c], above[c-1]))
		}
	}
	return least[cols-1]
}
