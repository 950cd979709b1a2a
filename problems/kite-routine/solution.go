// Kadane's algorithm. Keep the best routine that ends at the current figure. Start again when
// its score is 0 or less: a start that adds 0 only makes the routine longer.
// O(n) time; O(1) space.

package main

// One or more figures that follow each other, with no gaps.
type Routine struct {
	// The sum of their marks.
	Score int64
	// The number of figures.
	Figures int
}

func solve(marks []int64) Routine {
	best := Routine{Score: marks[0], Figures: 1}
	var score int64
	figures := 0
	for _, mark := range marks {
		if score <= 0 {
			score, figures = 0, 0
		}
		score += mark
		figures++
		if score > best.Score || (score == best.Score && figures < best.Figures) {
			best = Routine{Score: score, Figures: figures}
		}
	}
	return best
}
