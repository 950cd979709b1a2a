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

// Brent's cycle detection on each path: `mark` is its node at the last power of two.
func whetstoneRequireFinite(root *TreeNode) {
	type step struct {
		node, mark *TreeNode
		depth      int
	}
	steps := []step{{root, nil, 1}}
	for count := 1; len(steps) > 0; count++ {
		it := steps[len(steps)-1]
		steps = steps[:len(steps)-1]
		if it.node == it.mark {
			whetstoneRejectResult("a tree with a cycle")
		}
		if count > 5_000_000 {
			whetstoneRejectResult("a tree of over 5,000,000 nodes")
		}
		if it.depth&(it.depth-1) == 0 {
			it.mark = it.node
		}
		for _, child := range [2]*TreeNode{it.node.Left, it.node.Right} {
			if child != nil {
				steps = append(steps, step{child, it.mark, it.depth + 1})
			}
		}
	}
}

func whetstoneWriteTree(root *TreeNode) {
	var nodes []*TreeNode
	if root != nil {
		whetstoneRequireFinite(root)
		nodes = append(nodes, root)
	}
	for i := 0; i < len(nodes); i++ {
		for _, child := range [2]*TreeNode{nodes[i].Left, nodes[i].Right} {
			if child != nil {
				nodes = append(nodes, child)
			}
		}
	}

	whetstoneWriteCount(len(nodes))
	for _, node := range nodes {
		var children int64
		if node.Left != nil {
			children += 1
		}
		if node.Right != nil {
			children += 2
		}
		whetstoneWriteWord(int64(node.Val))
		whetstoneWriteWord(children)
	}
}
