// Lowest common ancestor by depth-first search. A sailor signs for their subtree if they are named,
// or if both sides hold a named sailor. If not, the answer of the only such side passes up.
// O(n + k) expected time for k names; O(h + k) space for a tree of height h.

package main

// TreeNode is a node of a binary tree. The empty tree is nil.
type TreeNode struct {
	Val   int
	Left  *TreeNode
	Right *TreeNode
}

func signer(node *TreeNode, badges map[int]bool) *int {
	if node == nil {
		return nil
	}
	if badges[node.Val] {
		return &node.Val
	}
	left, right := signer(node.Left, badges), signer(node.Right, badges)
	if left != nil && right != nil {
		return &node.Val
	}
	if left != nil {
		return left
	}
	return right
}

func solve(root *TreeNode, named []int) *int {
	badges := map[int]bool{}
	for _, badge := range named {
		badges[badge] = true
	}
	return signer(root, badges)
}
