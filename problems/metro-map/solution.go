// Depth-first search with a hash map from each node to its copy. Store a copy before visiting the
// neighbours, so that a cycle finds it and stops. O(n + m) time; O(n + m) space.

package main

// Node is a node of a graph. The empty graph is nil.
type Node struct {
	Val       int
	Neighbors []*Node
}

func solve(station *Node) *Node {
	if station == nil {
		return nil
	}
	return copyOf(station, map[*Node]*Node{})
}

func copyOf(node *Node, copies map[*Node]*Node) *Node {
	if clone, ok := copies[node]; ok {
		return clone
	}
	clone := &Node{Val: node.Val}
	copies[node] = clone
	for _, neighbor := range node.Neighbors {
		clone.Neighbors = append(clone.Neighbors, copyOf(neighbor, copies))
	}
	return clone
}
