//go:build ignore

package main

// ListNode is a node of a linked list. The empty list is nil.
type ListNode struct {
	Val  int
	Next *ListNode
}
