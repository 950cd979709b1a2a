// Group by a canonical key in a hash map. Two rollers are alike exactly when their smallest
// rotations are equal. O(n * k^2) time for n rollers of k letters; O(n * k) space.

#include <bits/stdc++.h>
using namespace std;

string smallestRotation(const string& roller) {
    string smallest = roller;
    for (size_t cut = 1; cut < roller.size(); cut++) {
        smallest = min(smallest, roller.substr(cut) + roller.substr(0, cut));
    }
    return smallest;
}

vector<vector<int>> solve(const vector<string>& rollers) {
    unordered_map<string, size_t> drawerOf;
    vector<vector<int>> drawers;
    for (int i = 0; i < ssize(rollers); i++) {
        auto [entry, isNew] = drawerOf.try_emplace(smallestRotation(rollers[i]), drawers.size());
        if (isNew) drawers.emplace_back();
        drawers[entry->second].push_back(i);
    }
    return drawers;
}
