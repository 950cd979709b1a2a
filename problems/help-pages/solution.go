// Two passes with a hash map from each node to its copy. Make all the copies first, since a link
// may point to a later node, and then set their links. O(n) time; O(n) space.

package main

// Node is a node of a linked list. Random is any node of that list, or nil.
type Node struct {
	Val    int
	Next   *Node
	Random *Node
}

func solve(head *Node) *Node {
	copies := map[*Node]*Node{}
	for node := head; node != nil; node = node.Next {
		copies[node] = &Node{Val: node.Val}
	}
	// nil is not a key, so the copy of an empty link is nil.
	for node := head; node != nil; node = node.Next {
		copies[node].Next = copies[node.Next]
		copies[node].Random = copies[node.Random]
	}
	return copies[head]
}
