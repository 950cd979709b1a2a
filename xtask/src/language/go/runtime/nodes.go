//go:build ignore

// Reads and writes nodes that may point anywhere. Appended to wire.go if the signature has them.
package main

var (
	whetstoneGiven []interface{}
	// The nodes that were written last, and their values.
	whetstoneWritten       []interface{}
	whetstoneWrittenValues []int
)

func whetstoneReadNodes[N any](fill func(node *N, val int, targets []*N)) *N {
	values := make([]int, whetstoneReadWord())
	nodes := make([]*N, len(values)+1)
	for i := range values {
		values[i], nodes[i+1] = int(whetstoneReadWord()), new(N)
	}
	for i, val := range values {
		targets := make([]*N, whetstoneReadWord())
		for link := range targets {
			targets[link] = nodes[whetstoneReadWord()]
		}
		fill(nodes[i+1], val, targets)
		whetstoneGiven = append(whetstoneGiven, nodes[i+1])
	}
	if len(values) == 0 {
		return nil
	}
	return nodes[1]
}

func whetstoneWriteNodes[N any](first *N, describe func(node *N) (int, []*N)) {
	whetstoneWritten, whetstoneWrittenValues = nil, nil
	numbers := map[*N]int{nil: 0}
	number := func(node *N) int {
		if _, isKnown := numbers[node]; !isKnown {
			whetstoneWritten = append(whetstoneWritten, node)
			numbers[node] = len(whetstoneWritten)
		}
		return numbers[node]
	}
	number(first)
	var links []int
	for i := 0; i < len(whetstoneWritten); i++ {
		val, targets := describe(whetstoneWritten[i].(*N))
		whetstoneWrittenValues = append(whetstoneWrittenValues, val)
		links = append(links, len(targets))
		for _, target := range targets {
			links = append(links, number(target))
		}
	}
	whetstoneWriteCount(len(whetstoneWritten))
	for _, words := range [][]int{whetstoneWrittenValues, links} {
		for _, word := range words {
			whetstoneWriteWord(int64(word))
		}
	}
}

func whetstoneRequireNodes(areNew bool) {
	what := "with a new node in its input"
	if areNew {
		what = "a copy that shares a node with its input"
	}
	given := map[interface{}]bool{}
	for _, node := range whetstoneGiven {
		given[node] = true
	}
	for i, node := range whetstoneWritten {
		if given[node] == areNew {
			whetstoneRejectResult(what + ": the one with the value " + whetstoneFmt.Sprint(whetstoneWrittenValues[i]))
		}
	}
}
