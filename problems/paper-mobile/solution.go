// Post-order depth-first search. Each call returns the drop of its subtree, so a piece can compare
// its two sides without walking them again. O(n) time; O(h) space for a tree of height h.

package main

// TreeNode is a node of a binary tree. The empty tree is nil.
type TreeNode struct {
	Val   int
	Left  *TreeNode
	Right *TreeNode
}

func solve(root *TreeNode, slack int) int {
	uneven := 0
	var drop func(node *TreeNode) int
	drop = func(node *TreeNode) int {
		if node == nil {
			return 0
		}
		left, right := drop(node.Left), drop(node.Right)
		if left-right > slack || right-left > slack {
			uneven++
		}
		return node.Val + max(left, right)
	}
	drop(root)
	return uneven
}
