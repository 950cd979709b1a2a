// Swap and pop. An array with no gaps lets a roll be an index, and a hash map finds the index of a
// ticket. The order is free, so the last ticket can fill the gap that a removal leaves.
// O(1) average time for each call; O(n) space.

package main

type Drum struct {
	tickets []int
	indexOf map[int]int
}

func NewDrum() *Drum {
	return &Drum{indexOf: map[int]int{}}
}

func (d *Drum) Insert(ticket int) bool {
	if _, ok := d.indexOf[ticket]; ok {
		return false
	}
	d.indexOf[ticket] = len(d.tickets)
	d.tickets = append(d.tickets, ticket)
	return true
}

func (d *Drum) Remove(ticket int) bool {
	index, ok := d.indexOf[ticket]
	if !ok {
		return false
	}
	last := d.tickets[len(d.tickets)-1]
	d.tickets[index] = last
	d.tickets = d.tickets[:len(d.tickets)-1]
	// In this order, because last may be ticket itself.
	d.indexOf[last] = index
	delete(d.indexOf, ticket)
	return true
}

func (d *Drum) Draw(roll int) int {
	return d.tickets[roll]
}
