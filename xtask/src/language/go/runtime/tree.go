//go:build ignore

// Reads and writes binary trees, level by level. Appended to wire.go if the signature has one.
package main

func whetstoneReadTree() *TreeNode {
	nodes := make([]TreeNode, whetstoneReadWord())
	if len(nodes) == 0 {
		return nil
	}
	nextChild := 1
	for i := range nodes {
		nodes[i].Val = int(whetstoneReadWord())
		children := whetstoneReadWord()
		if children&1 != 0 {
			nodes[i].Left = &nodes[nextChild]
			nextChild++
		}
		if children&2 != 0 {
			nodes[i].Right = &nodes[nextChild]
			nextChild++
		}
	}
	return &nodes[0]
}

func whetstoneWriteTree(root *TreeNode) {
	// While the tree is walked, a visited node has `seen` as its left child. That is far
	// faster than a set of nodes.
	type visit struct{ node, left *TreeNode }
	var visits []visit
	seen := &TreeNode{}
	reach := func(node *TreeNode) {
		if node == nil {
			return
		}
		if node.Left == seen {
			whetstoneRejectResult("a tree that reaches a node twice")
		}
		visits = append(visits, visit{node, node.Left})
		node.Left = seen
	}
	reach(root)
	for i := 0; i < len(visits); i++ {
		reach(visits[i].left)
		reach(visits[i].node.Right)
	}

	whetstoneWriteCount(len(visits))
	for _, it := range visits {
		it.node.Left = it.left
		var children int64
		if it.node.Left != nil {
			children += 1
		}
		if it.node.Right != nil {
			children += 2
		}
		whetstoneWriteWord(int64(it.node.Val))
		whetstoneWriteWord(children)
	}
}
