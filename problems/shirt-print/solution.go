// Invert a binary tree by recursion: mirror both subtrees, and put each on the other side.
// O(n) time; O(h) space for the call stack, where h is the tree's height.

package main

// TreeNode is a node of a binary tree. The empty tree is nil.
type TreeNode struct {
	Val   int
	Left  *TreeNode
	Right *TreeNode
}

func solve(root *TreeNode) *TreeNode {
	if root == nil {
		return nil
	}
	root.Left, root.Right = solve(root.Right), solve(root.Left)
	return root
}
