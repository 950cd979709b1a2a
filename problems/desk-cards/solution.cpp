// LRU cache: a hash map and a doubly linked list. The list keeps the cards in order of use.
// The map finds a book's card, so it can move to the newest end with no search.
// O(1) average time for each call; O(capacity) space.

#include <bits/stdc++.h>
using namespace std;

class CardBox {
public:
    explicit CardBox(int capacity) : capacity(capacity) {}

    optional<int> get(int book) {
        auto found = cards.find(book);
        if (found == cards.end()) {
            return nullopt;
        }
        Card& card = found->second;
        unlink(card);
        linkAsNewest(card);
        return card.shelf;
    }

    void put(int book, int shelf) {
        if (cards.contains(book)) {
            unlink(cards[book]);
        } else if (cards.size() == capacity) {
            int oldest = dummy.newer->book;
            unlink(*dummy.newer);
            cards.erase(oldest);
        }
        cards[book] = {book, shelf};
        linkAsNewest(cards[book]);
    }

private:
    struct Card {
        int book = 0;
        int shelf = 0;
        Card* older = nullptr;
        Card* newer = nullptr;
    };

    size_t capacity;
    // The map owns the cards. It never moves its values, so pointers to them stay valid.
    unordered_map<int, Card> cards;
    // The list is a ring: dummy.newer is the oldest card, and dummy.older is the newest.
    Card dummy{0, 0, &dummy, &dummy};

    static void unlink(Card& card) {
        card.older->newer = card.newer;
        card.newer->older = card.older;
    }

    void linkAsNewest(Card& card) {
        card.older = dummy.older;
        card.newer = &dummy;
        dummy.older->newer = &card;
        dummy.older = &card;
    }
};
