// Linked list reversal in place. It is the usual loop, but `prev` starts at the necklace instead
// of an empty list. O(n) time for n spare beads; O(1) space.

package main

// ListNode is a node of a linked list. The empty list is nil.
type ListNode struct {
	Val  int
	Next *ListNode
}

func solve(spare *ListNode, necklace *ListNode) *ListNode {
	prev, current := necklace, spare
	for current != nil {
		next := current.Next
		current.Next = prev
		prev = current
		current = next
	}
	return prev
}
