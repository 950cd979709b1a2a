package main

import (
	"bufio"
	"os"
	"strconv"
)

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

var in = bufio.NewReaderSize(os.Stdin, 1<<16)

func number() int {
	value, sign := 0, 1
	letter, _ := in.ReadByte()
	for letter <= ' ' {
		letter, _ = in.ReadByte()
	}
	if letter == '-' {
		sign = -1
		letter, _ = in.ReadByte()
	}
	for ; letter >= '0'; letter, _ = in.ReadByte() {
		value = value*10 + int(letter-'0')
	}
	return sign * value
}

func main() {
	out := bufio.NewWriterSize(os.Stdout, 1<<16)
	defer out.Flush()
	nodes := make([]TreeNode, number())
	child := func() *TreeNode {
		if index := number(); index > 0 {
			return &nodes[index-1]
		}
		return nil
	}
	for i := range nodes {
		nodes[i] = TreeNode{number(), child(), child()}
	}
	out.WriteString(strconv.FormatInt(solve(&nodes[0]), 10) + "\n")
}
