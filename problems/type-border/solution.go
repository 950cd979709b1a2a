// Two pointers. Move in from both ends while the letters match. At the first pair that differs,
// one of the two must go: try both, and keep the smaller line that is a palindrome.
// O(n) time; O(n) space.

package main

func solve(line string) *string {
	left, right := 0, len(line)-1
	for left < right && line[left] == line[right] {
		left++
		right--
	}
	if left >= right {
		return &line
	}
	var best *string
	for _, removed := range []int{left, right} {
		rest := line[:removed] + line[removed+1:]
		if isPalindrome(rest) && (best == nil || rest < *best) {
			best = &rest
		}
	}
	return best
}

func isPalindrome(text string) bool {
	for left, right := 0, len(text)-1; left < right; left, right = left+1, right-1 {
		if text[left] != text[right] {
			return false
		}
	}
	return true
}
