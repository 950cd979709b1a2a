// Breadth-first search over states: a state is the cell, the keys held (a bitmask) and the swims
// left. The same cell is worth a new visit if the keys or the swims differ.
// O(rows * cols * 16 * (swims + 1)) time and space, as four keys make 16 sets.

package main

var steps = [][2]int{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}

type state struct {
	row, col, keys, left int
}

func solve(plan []string, swims int) *int {
	rows, cols := len(plan), len(plan[0])
	var start state
	for row, line := range plan {
		for col, cell := range line {
			if cell == 'S' {
				start = state{row: row, col: col, left: swims}
			}
		}
	}
	moves := map[state]int{start: 0}
	queue := []state{start}
	for len(queue) > 0 {
		cur := queue[0]
		queue = queue[1:]
		for _, step := range steps {
			next := state{cur.row + step[0], cur.col + step[1], cur.keys, cur.left}
			if next.row < 0 || next.row >= rows || next.col < 0 || next.col >= cols {
				continue
			}
			switch cell := plan[next.row][next.col]; cell {
			case 'X':
				total := moves[cur] + 1
				return &total
			case '#':
				continue
			case '~':
				next.left--
			case 'a', 'b', 'c', 'd':
				next.keys |= 1 << (cell - 'a')
			case 'A', 'B', 'C', 'D':
				if next.keys&(1<<(cell-'A')) == 0 {
					continue
				}
			}
			if _, seen := moves[next]; !seen && next.left >= 0 {
				moves[next] = moves[cur] + 1
				queue = append(queue, next)
			}
		}
	}
	return nil
}
