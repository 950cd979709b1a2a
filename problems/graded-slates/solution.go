// Hash set, as for the longest consecutive sequence. Count a roof only from its bottom, a length
// with no slate one step longer. Then each length is counted in just one roof.
// O(n) expected time; O(n) space.

package main

// A roof: the length of the slates in its bottom course, and its number of courses.
type Roof struct {
	Bottom  int
	Courses int
}

func solve(lengths []int, step int) Roof {
	stock := map[int]bool{}
	for _, length := range lengths {
		stock[length] = true
	}
	var best Roof
	for bottom := range stock {
		if stock[bottom+step] {
			continue
		}
		courses := 1
		for stock[bottom-courses*step] {
			courses++
		}
		if courses > best.Courses || (courses == best.Courses && bottom > best.Bottom) {
			best = Roof{Bottom: bottom, Courses: courses}
		}
	}
	return best
}
