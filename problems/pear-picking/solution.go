// Breadth-first search, level by level (zigzag order). Always keep the nodes from left to right,
// and write the weights of every odd level in reverse.
// O(n) time; O(w) space besides the result, where w is the size of the widest level.

package main

// TreeNode is a node of a binary tree. The empty tree is nil.
type TreeNode struct {
	Val   int
	Left  *TreeNode
	Right *TreeNode
}

func solve(root *TreeNode) [][]int {
	if root == nil {
		return nil
	}
	var picked [][]int
	level := []*TreeNode{root}
	for len(level) > 0 {
		weights := make([]int, len(level))
		var next []*TreeNode
		for i, node := range level {
			if len(picked)%2 == 0 {
				weights[i] = node.Val
			} else {
				weights[len(level)-1-i] = node.Val
			}
			if node.Left != nil {
				next = append(next, node.Left)
			}
			if node.Right != nil {
				next = append(next, node.Right)
			}
		}
		picked = append(picked, weights)
		level = next
	}
	return picked
}
