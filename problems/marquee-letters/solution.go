// Edit distance, by dynamic programming: row[j] is the least fee to turn the first i old letters
// into the first j new ones. Each row needs only the row before it.
// O(n * m) time for n old letters and m new ones; O(m) space.

package main

// The cost of each job, for one letter.
type Fees struct {
	Add     int64
	Remove  int64
	Replace int64
}

func solve(old string, new string, fees Fees) int64 {
	m := len(new)
	prev := make([]int64, m+1)
	for j := 1; j <= m; j++ {
		prev[j] = prev[j-1] + fees.Add
	}
	for i := 1; i <= len(old); i++ {
		row := make([]int64, m+1)
		row[0] = prev[0] + fees.Remove
		for j := 1; j <= m; j++ {
			change := fees.Replace
			if old[i-1] == new[j-1] {
				change = 0
			}
			row[j] = min(prev[j-1]+change, row[j-1]+fees.Add, prev[j]+fees.Remove)
		}
		prev = row
	}
	return prev[m]
}
