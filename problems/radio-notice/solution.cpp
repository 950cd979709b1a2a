// Greedy, with intervals sorted by their end: if a listener has heard no reading yet, read at
// their last minute. No later minute reaches them, and no earlier one reaches more of the others.
// O(n log n) time; O(n) space.

#include <bits/stdc++.h>
using namespace std;

/// The minutes for which a listener is listening, with both ends included.
struct Listener {
    int first;
    int last;
};

vector<int> solve(vector<Listener> listeners) {
    ranges::sort(listeners, {}, &Listener::last);
    vector<int> readings;
    for (auto [first, last] : listeners) {
        if (readings.empty() || first > readings.back()) readings.push_back(last);
    }
    return readings;
}
