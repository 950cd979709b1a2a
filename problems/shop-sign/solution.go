// Count the old letters, and spend one for each new letter. If the lengths are equal and no letter
// runs out, then none is left over. O(n) time; O(1) space.

package main

func solve(oldSign string, newSign string) bool {
	if len(oldSign) != len(newSign) {
		return false
	}
	var counts [26]int
	for _, letter := range oldSign {
		counts[letter-'a']++
	}
	for _, letter := range newSign {
		if counts[letter-'a'] == 0 {
			return false
		}
		counts[letter-'a']--
	}
	return true
}
