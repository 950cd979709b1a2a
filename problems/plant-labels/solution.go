// Depth-first search with bounds. Each label must lie strictly between a low and a high bound set
// by its ancestors. The first bounds are outside the 32-bit range, so any label fits at the root.
// O(n) time; O(h) space for a tree of height h.

package main

import "math"

// TreeNode is a node of a binary tree. The empty tree is nil.
type TreeNode struct {
	Val   int
	Left  *TreeNode
	Right *TreeNode
}

func within(node *TreeNode, low, high int) bool {
	if node == nil {
		return true
	}
	if node.Val <= low || node.Val >= high {
		return false
	}
	return within(node.Left, low, node.Val) && within(node.Right, node.Val, high)
}

func solve(root *TreeNode) bool {
	return within(root, math.MinInt, math.MaxInt)
}
