// Simulation with a deque. A move changes only the two ends of the worm, and a swap only
// changes which end is the head. A grid of flags tells in O(1) whether a cell is covered.
// O(rows * columns + p) time for p presses; O(rows * columns) space.

package main

// What a cell of the screen shows at the start.
type Tile int

const (
	TileEmpty Tile = iota
	TileWall
	TileBerry
)

// `(row, column)`, counted from 0 at the top left.
type Cell struct {
	Row    int
	Column int
}

// How things stand after the last press.
type Outcome struct {
	Bumps  int
	Length int
	Head   Cell
	Tail   Cell
}

func aim(head, neck Cell, press rune) Cell {
	dr, dc := head.Row-neck.Row, head.Column-neck.Column
	switch press {
	case 'L':
		dr, dc = -dc, dr
	case 'R':
		dr, dc = dc, -dr
	}
	return Cell{head.Row + dr, head.Column + dc}
}

func solve(screen [][]Tile, presses string) Outcome {
	// The deque is a map from position to cell. The worm runs from tail to head by step.
	worm := map[int]Cell{0: {0, 0}, 1: {0, 1}}
	tail, head, step := 0, 1, 1
	covered := make([][]bool, len(screen))
	for r := range covered {
		covered[r] = make([]bool, len(screen[0]))
	}
	covered[0][0], covered[0][1] = true, true
	bumps := 0
	for _, press := range presses {
		if press == 'S' {
			tail, head, step = head, tail, -step
			continue
		}
		last := worm[tail]
		target := aim(worm[head], worm[head-step], press)
		r, c := target.Row, target.Column
		inside := r >= 0 && r < len(screen) && c >= 0 && c < len(screen[0])
		if !inside || screen[r][c] == TileWall || (covered[r][c] && target != last) {
			bumps++
			continue
		}
		if screen[r][c] == TileBerry {
			screen[r][c] = TileEmpty
		} else {
			// The tail leaves first, because the head may take its cell.
			covered[last.Row][last.Column] = false
			delete(worm, tail)
			tail += step
		}
		covered[r][c] = true
		head += step
		worm[head] = target
	}
	return Outcome{Bumps: bumps, Length: len(worm), Head: worm[head], Tail: worm[tail]}
}
