// Tree DP, by depth-first search in postorder. A node returns its descent: the best path down
// from it, or 0 if that makes a loss. The best line whose top is the node joins the descents of
// its two children. O(n) time; O(h) space for a tree of height h.

package main

// TreeNode is a node of a binary tree. The empty tree is nil.
type TreeNode struct {
	Val   int
	Left  *TreeNode
	Right *TreeNode
}

func solve(root *TreeNode) int64 {
	best := int64(root.Val)
	var descent func(node *TreeNode) int64
	descent = func(node *TreeNode) int64 {
		if node == nil {
			return 0
		}
		left, right := descent(node.Left), descent(node.Right)
		best = max(best, left+int64(node.Val)+right)
		return max(0, int64(node.Val)+max(left, right))
	}
	descent(root)
	return best
}
