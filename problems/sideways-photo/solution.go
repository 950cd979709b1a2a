// A rotation is two reflections: transpose the matrix, and then reverse each row. Both only swap
// pairs of cells. O(n²) time; O(1) space.

package main

func solve(photo [][]int) {
	for row := range photo {
		for column := row + 1; column < len(photo); column++ {
			photo[row][column], photo[column][row] = photo[column][row], photo[row][column]
		}
	}
	for _, row := range photo {
		for left, right := 0, len(row)-1; left < right; left, right = left+1, right-1 {
			row[left], row[right] = row[right], row[left]
		}
	}
}
