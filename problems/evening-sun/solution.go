// Breadth-first search. Keep each level from left to right, and take its last node.
// O(n) time; O(w) space besides the result, where w is the size of the widest level.

package main

// TreeNode is a node of a binary tree. The empty tree is nil.
type TreeNode struct {
	Val   int
	Left  *TreeNode
	Right *TreeNode
}

func solve(root *TreeNode) []int {
	if root == nil {
		return nil
	}
	var view []int
	level := []*TreeNode{root}
	for len(level) > 0 {
		view = append(view, level[len(level)-1].Val)
		var next []*TreeNode
		for _, node := range level {
			if node.Left != nil {
				next = append(next, node.Left)
			}
			if node.Right != nil {
				next = append(next, node.Right)
			}
		}
		level = next
	}
	return view
}
