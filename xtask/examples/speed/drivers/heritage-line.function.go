package main

type TreeNode struct {
	Val   int
	Left  *TreeNode
	Right *TreeNode
}

func solve(root *TreeNode) int64 {
	best := int64(root.Val)
	var down func(*TreeNode) int64
	down = func(node *TreeNode) int64 {
		if node == nil {
			return 0
		}
		left, right, own := down(node.Left), down(node.Right), int64(node.Val)
		best = larger(best, left+own+right)
		return larger(0, own+larger(left, right))
	}
	down(root)
	return best
}

func larger(a, b int64) int64 {
	if a > b {
		return a
	}
	return b
}
