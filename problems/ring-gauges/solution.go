// Merge two sorted lists behind a dummy head. Link the smaller front node each time. If the two
// fronts are equal, drop one of them. O(n + m) time; O(1) space.

package main

// ListNode is a node of a linked list. The empty list is nil.
type ListNode struct {
	Val  int
	Next *ListNode
}

func solve(first *ListNode, second *ListNode) *ListNode {
	dummy := &ListNode{}
	tail := dummy
	for first != nil && second != nil {
		switch {
		case first.Val == second.Val:
			second = second.Next
		case first.Val < second.Val:
			tail.Next = first
			tail, first = first, first.Next
		default:
			tail.Next = second
			tail, second = second, second.Next
		}
	}
	if first != nil {
		tail.Next = first
	} else {
		tail.Next = second
	}
	return dummy.Next
}
