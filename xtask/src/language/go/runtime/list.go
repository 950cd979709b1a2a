//go:build ignore

// Reads and writes linked lists. Appended to wire.go if the signature has one.
package main

func whetstoneReadList() *ListNode {
	nodes := make([]ListNode, whetstoneReadWord())
	var head *ListNode
	link := &head
	for i := range nodes {
		nodes[i].Val = int(whetstoneReadWord())
		*link = &nodes[i]
		link = &nodes[i].Next
	}
	return head
}

func whetstoneWriteList(head *ListNode) {
	// Brent's cycle detection: `mark` jumps to `node` at each power of two, so in a cycle they meet.
	count := 0
	var mark *ListNode
	for node := head; node != nil; node = node.Next {
		if node == mark {
			whetstoneRejectResult("a list with a cycle")
		}
		count++
		if count&(count-1) == 0 {
			mark = node
		}
	}
	whetstoneWriteCount(count)
	for node := head; node != nil; node = node.Next {
		whetstoneWriteWord(int64(node.Val))
	}
}
