// Multi-source breadth-first search: start with every lifeboat in the queue, so that each cell is
// reached first by its nearest boat. Water that is never reached is cut off.
// O(rows * cols) time; O(rows * cols) space.

package main

// What a cell of the chart shows.
type Tile int

const (
	TileLand Tile = iota
	TileWater
	// Water with a lifeboat on it.
	TileLifeboat
)

// How well the lifeboats serve the chart.
type Cover struct {
	// The longest wait of any water cell that a lifeboat can reach.
	LongestWait int
	// The number of water cells that no lifeboat can reach.
	CutOff int
}

var steps = [][2]int{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}

type cell struct {
	row, col, minutes int
}

func solve(chart [][]Tile) Cover {
	rows, cols := len(chart), len(chart[0])
	seen := make([][]bool, rows)
	var queue []cell
	unreached := 0
	for row := range chart {
		seen[row] = make([]bool, cols)
		for col, tile := range chart[row] {
			switch tile {
			case TileLifeboat:
				queue = append(queue, cell{row, col, 0})
			case TileWater:
				unreached++
			}
		}
	}
	longest := 0
	for len(queue) > 0 {
		cur := queue[0]
		queue = queue[1:]
		longest = max(longest, cur.minutes)
		for _, step := range steps {
			r, c := cur.row+step[0], cur.col+step[1]
			if r < 0 || r >= rows || c < 0 || c >= cols || chart[r][c] != TileWater || seen[r][c] {
				continue
			}
			seen[r][c] = true
			unreached--
			queue = append(queue, cell{r, c, cur.minutes + 1})
		}
	}
	return Cover{LongestWait: longest, CutOff: unreached}
}
