// Union-find, with union by size and path compression: the ports start in one set, because the sea
// joins them. A proposal is refused if its towns are already in the same set.
// Almost O(n + m) time for n towns and m proposals; O(n) space besides the result.

package main

// A proposed canal between two different towns.
type Canal struct {
	A int
	B int
}

type unionFind struct {
	parent, size []int
}

func newUnionFind(n int) *unionFind {
	u := &unionFind{make([]int, n), make([]int, n)}
	for town := range u.parent {
		u.parent[town], u.size[town] = town, 1
	}
	return u
}

func (u *unionFind) find(town int) int {
	for u.parent[town] != town {
		u.parent[town] = u.parent[u.parent[town]] // Halve the path for later calls.
		town = u.parent[town]
	}
	return town
}

// Returns false if the two towns were already in one set.
func (u *unionFind) union(a, b int) bool {
	a, b = u.find(a), u.find(b)
	if a == b {
		return false
	}
	if u.size[a] < u.size[b] {
		a, b = b, a
	}
	u.parent[b] = a
	u.size[a] += u.size[b]
	return true
}

func solve(towns int, ports []int, proposals []Canal) []int {
	groups := newUnionFind(towns)
	for _, port := range ports {
		groups.union(ports[0], port)
	}
	var refused []int
	for i, canal := range proposals {
		if !groups.union(canal.A, canal.B) {
			refused = append(refused, i)
		}
	}
	return refused
}
