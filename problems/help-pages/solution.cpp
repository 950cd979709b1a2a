// Two passes with a hash map from each node to its copy. Make all the copies first, since a link
// may point to a later node, and then set their links. O(n) time; O(n) space.

#include <bits/stdc++.h>
using namespace std;

struct Node {
    int val;
    Node* next = nullptr;
    Node* random = nullptr;

    Node(int val = 0) : val(val) {}
};

Node* solve(Node* head) {
    unordered_map<Node*, Node*> copies{{nullptr, nullptr}};
    for (Node* node = head; node != nullptr; node = node->next) copies[node] = new Node(node->val);
    for (Node* node = head; node != nullptr; node = node->next) {
        Node* copy = copies.at(node);
        copy->next = copies.at(node->next);
        copy->random = copies.at(node->random);
    }
    return copies.at(head);
}
