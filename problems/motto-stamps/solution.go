// Dynamic programming over prefixes (word break). fewest[end] is the fewest presses for the first
// `end` letters. The last word has at most L = 20 letters, so look up each length in a hash set.
// O(n * L^2 + k * L) time for n letters and k stamps; O(n + k * L) space.

package main

import "math"

// The artist's work with the stamps.
type Stamped struct {
	// The length of the longest start of the motto that the stamps can spell exactly.
	Letters int
	// The fewest presses that spell exactly those letters.
	Presses int
}

const (
	longest   = 20
	unreached = math.MaxInt
)

func solve(motto string, stamps []string) Stamped {
	words := map[string]bool{}
	for _, stamp := range stamps {
		words[stamp] = true
	}
	fewest := make([]int, len(motto)+1)
	letters := 0
	for end := 1; end <= len(motto); end++ {
		fewest[end] = unreached
		for start := max(0, end-longest); start < end; start++ {
			if fewest[start] != unreached && words[motto[start:end]] {
				fewest[end] = min(fewest[end], fewest[start]+1)
				letters = end
			}
		}
	}
	return Stamped{Letters: letters, Presses: fewest[letters]}
}
