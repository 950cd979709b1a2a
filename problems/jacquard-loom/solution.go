// Floyd's cycle detection (slow and fast pointers). The two meet inside the loop. Equal numbers
// of steps from there and from the start then lead to the first card of the loop.
// O(n) time; O(1) space.

package main

// Where the pattern repeats: the first card to be read twice, and the number of cards in the loop.
type Repeat struct {
	Card   int
	Length int
}

func solve(after []int, start int) *Repeat {
	stop := len(after)
	slow, fast := start, start
	for {
		if fast == stop || after[fast] == stop {
			return nil
		}
		slow, fast = after[slow], after[after[fast]]
		if slow == fast {
			break
		}
	}

	entry := start
	for entry != slow {
		entry, slow = after[entry], after[slow]
	}
	length := 1
	for card := after[entry]; card != entry; card = after[card] {
		length++
	}
	return &Repeat{Card: entry, Length: length}
}
