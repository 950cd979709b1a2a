// Stack: the box that was opened last must be closed first. Keep the lids that the open boxes
// need, with the innermost on top. O(n) time; O(n) space.

package main

// What the check of one log finds.
// It is one of FindingWrong, FindingOpen, FindingPacked.
type Finding interface{ isFinding() }

// The first wrong lid is at this index, counted from 0.
type FindingWrong struct {
	Index int
}

func (FindingWrong) isFinding() {}

// No lid is wrong, but one or more boxes are still open.
type FindingOpen struct {
	Boxes int
}

func (FindingOpen) isFinding() {}

// No lid is wrong, and every box is closed.
type FindingPacked struct{}

func (FindingPacked) isFinding() {}

func solve(log string) Finding {
	var stack []rune
	for i, step := range log {
		switch step {
		case '(':
			stack = append(stack, ')')
		case '[':
			stack = append(stack, ']')
		case '{':
			stack = append(stack, '}')
		default:
			if len(stack) == 0 || stack[len(stack)-1] != step {
				return FindingWrong{Index: i}
			}
			stack = stack[:len(stack)-1]
		}
	}
	if len(stack) > 0 {
		return FindingOpen{Boxes: len(stack)}
	}
	return FindingPacked{}
}
