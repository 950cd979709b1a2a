// Minimum spanning tree, by Kruskal's algorithm with a union-find. Add one extra node, a mainland
// that has power: a turbine is then a cable from its island to the mainland.
// O((n + m) log(n + m)) time for n islands and m cables; O(n + m) space.

package main

import "sort"

// A cable for sale, between islands `A` and `B`. Islands are counted from 0.
type Cable struct {
	A     int
	B     int
	Price int64
}

func solve(turbines []int64, cables []Cable) int64 {
	mainland := len(turbines)
	offers := append([]Cable{}, cables...)
	for island, price := range turbines {
		offers = append(offers, Cable{A: island, B: mainland, Price: price})
	}
	sort.Slice(offers, func(i, j int) bool { return offers[i].Price < offers[j].Price })

	groups := newUnionFind(mainland + 1)
	var total int64
	for _, cable := range offers {
		if groups.join(cable.A, cable.B) {
			total += cable.Price
		}
	}
	return total
}

type unionFind struct {
	parent, size []int
}

func newUnionFind(count int) *unionFind {
	u := &unionFind{parent: make([]int, count), size: make([]int, count)}
	for node := range u.parent {
		u.parent[node] = node
		u.size[node] = 1
	}
	return u
}

func (u *unionFind) find(node int) int {
	if u.parent[node] != node {
		u.parent[node] = u.find(u.parent[node])
	}
	return u.parent[node]
}

// join returns false if a and b were in one group already.
func (u *unionFind) join(a, b int) bool {
	small, large := u.find(a), u.find(b)
	if small == large {
		return false
	}
	if u.size[small] > u.size[large] {
		small, large = large, small
	}
	u.parent[small] = large
	u.size[large] += u.size[small]
	return true
}
