// Topological sort (Kahn's algorithm): a ship can leave when it waits for no other ship.
// If some ships never leave, the rules have a cycle. The list `order` also serves as the queue.
// O(n + m) time for n ships and m rules; O(n + m) space.

#include <bits/stdc++.h>
using namespace std;

/// Ship `before` must leave earlier than ship `after`. Ships are counted from 0.
struct Rule {
    int before;
    int after;
};

optional<vector<int>> solve(int ships, const vector<Rule>& rules) {
    vector<vector<int>> followers(ships);
    vector<int> waits_for(ships);
    for (auto [before, after] : rules) {
        followers[before].push_back(after);
        waits_for[after]++;
    }

    vector<int> order;
    for (int ship = 0; ship < ships; ship++) {
        if (waits_for[ship] == 0) order.push_back(ship);
    }
    for (size_t head = 0; head < order.size(); head++) {
        for (int next : followers[order[head]]) {
            waits_for[next]--;
            if (waits_for[next] == 0) order.push_back(next);
        }
    }
    if (ssize(order) < ships) return nullopt;
    return order;
}
