// Backtracking from every block. Mark a block while it is on the trail, and free it on the
// way back. After the first step, a trail has at most three ways to go on.
// O(n * 3^k) time for n blocks and k letters; O(n) space.

package main

var steps = [][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}

func solve(tray [][]rune, word string) int {
	rows, columns := len(tray), len(tray[0])
	used := make([][]bool, rows)
	for r := range used {
		used[r] = make([]bool, columns)
	}
	var countTrails func(r, c, i int) int
	countTrails = func(r, c, i int) int {
		if r < 0 || r >= rows || c < 0 || c >= columns || used[r][c] {
			return 0
		}
		if tray[r][c] != '?' && tray[r][c] != rune(word[i]) {
			return 0
		}
		if i == len(word)-1 {
			return 1
		}
		used[r][c] = true
		trails := 0
		for _, step := range steps {
			trails += countTrails(r+step[0], c+step[1], i+1)
		}
		used[r][c] = false
		return trails
	}
	total := 0
	for r := range tray {
		for c := range tray[r] {
			total += countTrails(r, c, 0)
		}
	}
	return total
}
