// LRU cache: a hash map and a doubly linked list. The list keeps the cards in order of use.
// The map finds a book's card, so it can move to the newest end with no search.
// O(1) average time for each call; O(capacity) space.

import java.util.*;

class CardBox {
    private static class Card {
        final int book;
        final int shelf;
        Card older = this;
        Card newer = this;

        Card(int book, int shelf) {
            this.book = book;
            this.shelf = shelf;
        }
    }

    private final int capacity;
    private final Map<Integer, Card> cards = new HashMap<>();
    // The list is a ring: dummy.newer is the oldest card, and dummy.older is the newest.
    private final Card dummy = new Card(0, 0);

    public CardBox(int capacity) {
        this.capacity = capacity;
    }

    public Integer get(int book) {
        Card card = cards.get(book);
        if (card == null) {
            return null;
        }
        unlink(card);
        linkAsNewest(card);
        return card.shelf;
    }

    public void put(int book, int shelf) {
        if (cards.containsKey(book)) {
            unlink(cards.get(book));
        } else if (cards.size() == capacity) {
            Card oldest = dummy.newer;
            unlink(oldest);
            cards.remove(oldest.book);
        }
        Card card = new Card(book, shelf);
        cards.put(book, card);
        linkAsNewest(card);
    }

    private void unlink(Card card) {
        card.older.newer = card.newer;
        card.newer.older = card.older;
    }

    private void linkAsNewest(Card card) {
        card.older = dummy.older;
        card.newer = dummy;
        dummy.older.newer = card;
        dummy.older = card;
    }
}
