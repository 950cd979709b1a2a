// LRU cache: a hash map and a doubly linked list. The list keeps the cards in order of use.
// The map finds a book's card, so it can move to the newest end with no search.
// O(1) average time for each call; O(capacity) space.

class CardBox {
  constructor(capacity) {
    this.capacity = capacity;
    this.cards = new Map();
    // The list is a ring: dummy.newer is the oldest card, and dummy.older is the newest.
    this.dummy = {};
    this.dummy.older = this.dummy;
    this.dummy.newer = this.dummy;
  }

  get(book) {
    const card = this.cards.get(book);
    if (card === undefined) {
      return null;
    }
    this.unlink(card);
    this.linkAsNewest(card);
    return card.shelf;
  }

  put(book, shelf) {
    if (this.cards.has(book)) {
      this.unlink(this.cards.get(book));
    } else if (this.cards.size === this.capacity) {
      const oldest = this.dummy.newer;
      this.unlink(oldest);
      this.cards.delete(oldest.book);
    }
    const card = { book, shelf, older: null, newer: null };
    this.cards.set(book, card);
    this.linkAsNewest(card);
  }

  unlink(card) {
    card.older.newer = card.newer;
    card.newer.older = card.older;
  }

  linkAsNewest(card) {
    card.older = this.dummy.older;
    card.newer = this.dummy;
    this.dummy.older.newer = card;
    this.dummy.older = card;
  }
}
