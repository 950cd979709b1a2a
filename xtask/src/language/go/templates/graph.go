//go:build ignore

package main

// Node is a node of a graph. The empty graph is nil.
type Node struct {
	Val       int
	Neighbors []*Node
}
