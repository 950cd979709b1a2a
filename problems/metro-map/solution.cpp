// Depth-first search with a hash map from each node to its copy. Store a copy before visiting the
// neighbours, so that a cycle finds it and stops. O(n + m) time; O(n + m) space.

#include <bits/stdc++.h>
using namespace std;

struct Node {
    int val;
    vector<Node*> neighbors;

    Node(int val = 0, const vector<Node*>& neighbors = {}) : val(val), neighbors(neighbors) {}
};

Node* copy_of(Node* node, unordered_map<Node*, Node*>& copies) {
    if (auto found = copies.find(node); found != copies.end()) return found->second;
    Node* copy = new Node(node->val);
    copies[node] = copy;
    for (Node* neighbor : node->neighbors) copy->neighbors.push_back(copy_of(neighbor, copies));
    return copy;
}

Node* solve(Node* station) {
    if (station == nullptr) return nullptr;
    unordered_map<Node*, Node*> copies;
    return copy_of(station, copies);
}
