// Flood fill with a stack. Scan in reading order: each wet cell that is not yet seen starts a new
// pond. The fill marks a cell when it pushes it, so it adds each depth once.
// O(rows * cols) time; O(rows * cols) space.

package main

type cell struct{ row, col int }

var steps = []cell{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}

func solve(depths [][]int) []int {
	rows, cols := len(depths), len(depths[0])
	seen := make([][]bool, rows)
	for row := range seen {
		seen[row] = make([]bool, cols)
	}

	fill := func(first cell) int {
		seen[first.row][first.col] = true
		stack := []cell{first}
		volume := 0
		for len(stack) > 0 {
			top := stack[len(stack)-1]
			stack = stack[:len(stack)-1]
			volume += depths[top.row][top.col]
			for _, step := range steps {
				r, c := top.row+step.row, top.col+step.col
				if r >= 0 && r < rows && c >= 0 && c < cols && depths[r][c] > 0 && !seen[r][c] {
					seen[r][c] = true
					stack = append(stack, cell{r, c})
				}
			}
		}
		return volume
	}

	var volumes []int
	for row := range depths {
		for col, depth := range depths[row] {
			if depth > 0 && !seen[row][col] {
				volumes = append(volumes, fill(cell{row, col}))
			}
		}
	}
	return volumes
}
