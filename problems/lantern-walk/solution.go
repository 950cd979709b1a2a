// Fast and slow pointers. The slow pointer reverses the left half on its way to the middle, so
// that both halves run outwards from there. Then take one node from each half in turn.
// O(n) time; O(1) space.

package main

// ListNode is a node of a linked list. The empty list is nil.
type ListNode struct {
	Val  int
	Next *ListNode
}

func solve(line *ListNode) *ListNode {
	var prev *ListNode
	slow, fast := line, line
	for fast != nil {
		// Move fast first: it starts on a link that is about to change.
		fast = fast.Next
		if fast != nil {
			fast = fast.Next
		}
		next := slow.Next
		slow.Next = prev
		prev, slow = slow, next
	}

	left, right := prev, slow
	for right != nil { // The left half is never the shorter one.
		nextLeft, nextRight := left.Next, right.Next
		left.Next = right
		right.Next = nextLeft
		left, right = nextLeft, nextRight
	}
	return prev
}
