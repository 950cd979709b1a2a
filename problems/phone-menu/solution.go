// Preorder traversal with a marker for each missing child. The reader is the same recursion as the
// writer: each call takes exactly its own items from the front of one shared slice.
// O(n) time and O(n) space for each call.

package main

import (
	"strconv"
	"strings"
)

// TreeNode is a node of a binary tree. The empty tree is nil.
type TreeNode struct {
	Val   int
	Left  *TreeNode
	Right *TreeNode
}

type MenuCodec struct{}

func NewMenuCodec() *MenuCodec {
	return &MenuCodec{}
}

func (c *MenuCodec) Serialize(root *TreeNode) string {
	var items []string
	var write func(node *TreeNode)
	write = func(node *TreeNode) {
		if node == nil {
			items = append(items, "#")
			return
		}
		items = append(items, strconv.Itoa(node.Val))
		write(node.Left)
		write(node.Right)
	}
	write(root)
	return strings.Join(items, ",")
}

func (c *MenuCodec) Deserialize(text string) *TreeNode {
	items := strings.Split(text, ",")
	var read func() *TreeNode
	read = func() *TreeNode {
		item := items[0]
		items = items[1:]
		if item == "#" {
			return nil
		}
		val, _ := strconv.Atoi(item) // Any other item is a number.
		node := &TreeNode{Val: val}
		node.Left = read()
		node.Right = read()
		return node
	}
	return read()
}
