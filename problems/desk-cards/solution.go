// LRU cache: a hash map and a doubly linked list. The list keeps the cards in order of use.
// The map finds a book's card, so it can move to the newest end with no search.
// O(1) average time for each call; O(capacity) space.

package main

type node struct {
	book, shelf  int
	older, newer *node
}

type CardBox struct {
	capacity int
	cards    map[int]*node
	// The list is a ring: dummy.newer is the oldest card, and dummy.older is the newest.
	dummy *node
}

func NewCardBox(capacity int) *CardBox {
	dummy := &node{}
	dummy.older, dummy.newer = dummy, dummy
	return &CardBox{capacity: capacity, cards: map[int]*node{}, dummy: dummy}
}

func (c *CardBox) Get(book int) *int {
	card, ok := c.cards[book]
	if !ok {
		return nil
	}
	unlink(card)
	c.linkAsNewest(card)
	shelf := card.shelf
	return &shelf
}

func (c *CardBox) Put(book int, shelf int) {
	if card, ok := c.cards[book]; ok {
		unlink(card)
	} else if len(c.cards) == c.capacity {
		oldest := c.dummy.newer
		unlink(oldest)
		delete(c.cards, oldest.book)
	}
	card := &node{book: book, shelf: shelf}
	c.cards[book] = card
	c.linkAsNewest(card)
}

func unlink(card *node) {
	card.older.newer = card.newer
	card.newer.older = card.older
}

func (c *CardBox) linkAsNewest(card *node) {
	card.older = c.dummy.older
	card.newer = c.dummy
	c.dummy.older.newer = card
	c.dummy.older = card
}
