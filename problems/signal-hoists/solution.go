// Backtracking over letter counts. Choose a letter for each place, not a flag, so no signal
// appears twice. Trying A to Z gives alphabetical order.
// O(26 * n * s) time for n flags and s signals; O(n) space besides the answer.

package main

func solve(flags string) []string {
	var counts [26]int
	for _, flag := range flags {
		counts[flag-'A']++
	}
	var signals []string
	signal := make([]byte, len(flags))
	var hoist func(place int)
	hoist = func(place int) {
		if place == len(signal) {
			signals = append(signals, string(signal))
			return
		}
		for letter := range counts {
			if counts[letter] == 0 {
				continue
			}
			counts[letter]--
			signal[place] = byte('A' + letter)
			hoist(place + 1)
			counts[letter]++
		}
	}
	hoist(0)
	return signals
}
