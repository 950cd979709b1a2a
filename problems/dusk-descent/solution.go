// Top-down depth-first search: pass the daylight that remains down the tree, and count each leaf
// that is reached in time. O(n) time; O(h) space for a tree of height h.

package main

// TreeNode is a node of a binary tree. The empty tree is nil.
type TreeNode struct {
	Val   int
	Left  *TreeNode
	Right *TreeNode
}

func solve(root *TreeNode, daylight int) int {
	if root == nil {
		return 0
	}
	remaining := daylight - root.Val
	if root.Left == nil && root.Right == nil && remaining >= 0 {
		return 1
	}
	return solve(root.Left, remaining) + solve(root.Right, remaining)
}
