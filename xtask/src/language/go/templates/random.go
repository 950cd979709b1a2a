//go:build ignore

package main

// Node is a node of a linked list. Random is any node of that list, or nil.
type Node struct {
	Val    int
	Next   *Node
	Random *Node
}
