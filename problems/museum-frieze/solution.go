// Expand around each centre: a tile, or the gap between two tiles. Each pair of tiles that differ
// uses one spare, so grow the stretch until it needs too many spares or reaches an end.
// O(n^2) time; O(1) space.

package main

func expand(tiles string, left, right, spares int) int {
	count := 0
	for ; left >= 0 && right < len(tiles); left, right = left-1, right+1 {
		if tiles[left] != tiles[right] {
			spares--
		}
		if spares < 0 {
			break
		}
		count++
	}
	return count
}

func solve(tiles string, spares int) int {
	total := 0
	for i := range tiles {
		total += expand(tiles, i, i, spares) + expand(tiles, i, i+1, spares)
	}
	return total
}
