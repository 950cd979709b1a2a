// Backtracking with multi-source BFS. There are at most 1,471 sets of doors to shut, so try
// them all, and spread the syrup for each set, one BFS level per minute.
// O(sets * rows * columns) time; O(rows * columns) space.

package main

// What a cell of the warehouse holds.
type Tile int

const (
	TileWall Tile = iota
	TileFloor
	TileSack
	TileDoor
	TileLeak
)

// The best that can be done.
type Damage struct {
	Spoilt    int
	DoorsShut int
}

type cell struct{ row, column int }

var steps = []cell{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}

func countSpoilt(warehouse [][]Tile, leaks []cell, minutes int) int {
	rows, columns := len(warehouse), len(warehouse[0])
	wet := make([][]bool, rows)
	for r := range wet {
		wet[r] = make([]bool, columns)
	}
	for _, leak := range leaks {
		wet[leak.row][leak.column] = true
	}
	frontier := leaks
	spoilt := 0
	for minute := 0; minute < minutes && len(frontier) > 0; minute++ {
		var next []cell
		for _, from := range frontier {
			for _, step := range steps {
				r, c := from.row+step.row, from.column+step.column
				inside := r >= 0 && r < rows && c >= 0 && c < columns
				if !inside || wet[r][c] || warehouse[r][c] == TileWall {
					continue
				}
				wet[r][c] = true
				if warehouse[r][c] == TileSack {
					spoilt++
				}
				next = append(next, cell{r, c})
			}
		}
		frontier = next
	}
	return spoilt
}

func solve(warehouse [][]Tile, mostShut int, minutes int) Damage {
	var doors, leaks []cell
	for r, row := range warehouse {
		for c, tile := range row {
			switch tile {
			case TileDoor:
				doors = append(doors, cell{r, c})
			case TileLeak:
				leaks = append(leaks, cell{r, c})
			}
		}
	}
	best := Damage{Spoilt: countSpoilt(warehouse, leaks, minutes)}
	var choose func(start, shut int)
	choose = func(start, shut int) {
		spoilt := countSpoilt(warehouse, leaks, minutes)
		if spoilt < best.Spoilt || (spoilt == best.Spoilt && shut < best.DoorsShut) {
			best = Damage{Spoilt: spoilt, DoorsShut: shut}
		}
		if shut == mostShut {
			return
		}
		for i := start; i < len(doors); i++ {
			door := doors[i]
			warehouse[door.row][door.column] = TileWall
			choose(i+1, shut+1)
			warehouse[door.row][door.column] = TileDoor
		}
	}
	choose(0, 0)
	return best
}
