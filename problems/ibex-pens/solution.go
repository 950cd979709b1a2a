// Two-colouring (a bipartite check) by breadth-first search. Each connected group can be split
// into two sides in at most one way, so move the smaller side of each group.
// O(n + m) time and space, for n animals and m pairs.

package main

// Two different animals that must not share a pen.
type Rivals struct {
	A int
	B int
}

func solve(animals int, rivals []Rivals) *int {
	graph := make([][]int, animals)
	for _, pair := range rivals {
		graph[pair.A] = append(graph[pair.A], pair.B)
		graph[pair.B] = append(graph[pair.B], pair.A)
	}
	side := make([]int, animals)
	for i := range side {
		side[i] = -1
	}
	moved := 0
	for start := range graph {
		if side[start] != -1 {
			continue
		}
		var count [2]int
		queue := []int{start}
		side[start] = 0
		for len(queue) > 0 {
			animal := queue[0]
			queue = queue[1:]
			count[side[animal]]++
			for _, rival := range graph[animal] {
				if side[rival] == -1 {
					side[rival] = 1 - side[animal]
					queue = append(queue, rival)
				} else if side[rival] == side[animal] {
					return nil
				}
			}
		}
		moved += min(count[0], count[1])
	}
	return &moved
}
