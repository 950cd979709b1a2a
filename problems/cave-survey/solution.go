// Build a tree from its preorder and inorder, by recursion. The next room of the diary is the root,
// and its place in the plan splits the other rooms into the two subtrees. Build the right subtree
// first, as the diary does. O(n) time; O(n) space.

package main

// TreeNode is a node of a binary tree. The empty tree is nil.
type TreeNode struct {
	Val   int
	Left  *TreeNode
	Right *TreeNode
}

func solve(diary []int, plan []int) *TreeNode {
	place := map[int]int{}
	for i, room := range plan {
		place[room] = i
	}
	next := 0
	var build func(start, end int) *TreeNode
	build = func(start, end int) *TreeNode {
		if start == end {
			return nil
		}
		root := &TreeNode{Val: diary[next]}
		next++
		middle := place[root.Val]
		root.Right = build(middle+1, end)
		root.Left = build(start, middle)
		return root
	}
	return build(0, len(plan))
}
