// Sort, fix the smallest number, and find the other two with two pointers. Equal numbers are
// neighbours, so skipping them avoids duplicate trios. O(n²) time; O(1) space besides the result.

package main

import "sort"

func solve(charges []int) [][]int {
	sort.Ints(charges)
	trios := [][]int{}
	for i, first := range charges {
		if i > 0 && first == charges[i-1] {
			continue
		}
		left, right := i+1, len(charges)-1
		for left < right {
			switch sum := first + charges[left] + charges[right]; {
			case sum < 0:
				left++
			case sum > 0:
				right--
			default:
				second := charges[left]
				trios = append(trios, []int{first, second, charges[right]})
				for left < right && charges[left] == second {
					left++
				}
			}
		}
	}
	return trios
}
