// Trie with counts. Each node counts the marks that pass through it, so a question is one walk
// down from the root. O(L) time for L letters in all; O(L) space.

#include <bits/stdc++.h>
using namespace std;

/// A book with this mark arrives.
struct Add {
    string value;
};

/// A reader asks how many books have a mark that begins with this word.
struct Count {
    string value;
};

/// Every word has at least one letter, and only letters from `a` to `z`.
using Event = variant<Add, Count>;

struct Node {
    array<unique_ptr<Node>, 26> children;
    int books = 0;
};

void addMark(Node* node, const string& mark) {
    for (char letter : mark) {
        auto& child = node->children[letter - 'a'];
        if (!child) child = make_unique<Node>();
        node = child.get();
        node->books++;
    }
}

int countMarks(const Node* node, const string& prefix) {
    for (char letter : prefix) {
        node = node->children[letter - 'a'].get();
        if (!node) return 0;
    }
    return node->books;
}

vector<int> solve(const vector<Event>& events) {
    Node root;
    vector<int> answers;
    for (const Event& event : events) {
        if (const auto* book = get_if<Add>(&event)) {
            addMark(&root, book->value);
        } else {
            answers.push_back(countMarks(&root, get<Count>(event).value));
        }
    }
    return answers;
}
