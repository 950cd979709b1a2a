// Group by a canonical key in a hash map. Two rollers are alike exactly when their smallest
// rotations are equal. O(n * k^2) time for n rollers of k letters; O(n * k) space.

package main

func solve(rollers []string) [][]int {
	drawerOf := map[string]int{}
	var drawers [][]int
	for i, roller := range rollers {
		key := smallestRotation(roller)
		if drawer, ok := drawerOf[key]; ok {
			drawers[drawer] = append(drawers[drawer], i)
		} else {
			drawerOf[key] = len(drawers)
			drawers = append(drawers, []int{i})
		}
	}
	return drawers
}

func smallestRotation(roller string) string {
	smallest := roller
	for cut := 1; cut < len(roller); cut++ {
		smallest = min(smallest, roller[cut:]+roller[:cut])
	}
	return smallest
}
