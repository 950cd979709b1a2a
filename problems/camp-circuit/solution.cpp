// Greedy, with a restart: if she cannot leave camp i, no camp from her start to i works, because
// starting there with an empty bottle never gives her more water. So try again from i + 1.
// She goes round at most twice. O(n) time; O(1) space.

#include <bits/stdc++.h>
using namespace std;

/// A camp, and the walk from it to the next camp.
struct Camp {
    /// The most water that she can take here.
    long long supply;
    /// The water used on the way to the next camp.
    long long need;
};

optional<int> solve(const vector<Camp>& camps, long long capacity) {
    int n = static_cast<int>(camps.size());
    int start = 0;
    long long water = 0;
    for (int i = 0; start < n; i++) {
        auto [supply, need] = camps[i % n];
        water = min(water + supply, capacity) - need;
        if (water < 0) {
            start = i + 1;
            water = 0;
        } else if (i - start + 1 == n) {
            return start;
        }
    }
    return nullopt;
}
