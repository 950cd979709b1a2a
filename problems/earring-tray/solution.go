// XOR of all the designs. Each pair cancels, so only the lone design remains. A result of 0 may be
// design 0, so the length tells whether an earring is left over. O(n) time; O(1) space.

package main

func solve(designs []int) *int {
	if len(designs)%2 == 0 {
		return nil
	}
	lone := 0
	for _, design := range designs {
		lone ^= design
	}
	return &lone
}
