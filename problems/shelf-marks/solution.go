// Trie with counts. Each node counts the marks that pass through it, so a question is one walk
// down from the root. O(L) time for L letters in all; O(L) space.

package main

// Every word has at least one letter, and only letters from `a` to `z`.
// It is one of EventAdd, EventCount.
type Event interface{ isEvent() }

// A book with this mark arrives.
type EventAdd struct {
	Value string
}

func (EventAdd) isEvent() {}

// A reader asks how many books have a mark that begins with this word.
type EventCount struct {
	Value string
}

func (EventCount) isEvent() {}

type trieNode struct {
	children [26]*trieNode
	books    int
}

func add(node *trieNode, mark string) {
	for _, letter := range mark {
		if node.children[letter-'a'] == nil {
			node.children[letter-'a'] = &trieNode{}
		}
		node = node.children[letter-'a']
		node.books++
	}
}

func count(node *trieNode, prefix string) int {
	for _, letter := range prefix {
		node = node.children[letter-'a']
		if node == nil {
			return 0
		}
	}
	return node.books
}

func solve(events []Event) []int {
	root := &trieNode{}
	var answers []int
	for _, event := range events {
		switch event := event.(type) {
		case EventAdd:
			add(root, event.Value)
		case EventCount:
			answers = append(answers, count(root, event.Value))
		}
	}
	return answers
}
