// Parsing with a stack: write all stitches into one row, and keep where each open group starts.
// The latest item is always at the end of the row, so a count only adds copies of that end.
// O(n + L) time for a pattern of length n and a row of length L; O(n + L) space.

package main

import "bytes"

func solve(pattern string) string {
	var row []byte
	var groupStarts []int
	for i := 0; i < len(pattern); {
		itemStart := len(row)
		switch pattern[i] {
		case '(':
			groupStarts = append(groupStarts, itemStart)
		case ')':
			itemStart = groupStarts[len(groupStarts)-1]
			groupStarts = groupStarts[:len(groupStarts)-1]
		default:
			row = append(row, pattern[i])
		}
		count := 0
		for i++; i < len(pattern) && '0' <= pattern[i] && pattern[i] <= '9'; i++ {
			count = count*10 + int(pattern[i]-'0')
		}
		if count > 1 {
			row = append(row, bytes.Repeat(row[itemStart:], count-1)...)
		}
	}
	return string(row)
}
