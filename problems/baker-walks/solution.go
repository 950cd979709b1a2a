// Dynamic programming on a grid: the count of a corner is the count above plus the count on the
// left. One row of the table is enough. O(r·c) time; O(c) space.

package main

func solve(rows int, columns int) int64 {
	ways := make([]int64, columns)
	for column := range ways {
		ways[column] = 1
	}
	for row := 1; row < rows; row++ {
		for column := 1; column < columns; column++ {
			ways[column] += ways[column-1]
		}
	}
	return ways[columns-1]
}
