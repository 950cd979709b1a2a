// Prefix sums and a monotonic deque. A lease earns totals[end] - totals[start], so each end wants
// the lowest total in its window of allowed starts. The deque holds starts whose totals rise
// from front to back, so the best start is at the front. O(n) time; O(n) space.

#include <bits/stdc++.h>
using namespace std;

/// How many days a lease may last. Both bounds are allowed.
struct Terms {
    int shortest;
    int longest;
};

long long solve(const vector<long long>& profits, Terms terms) {
    int n = static_cast<int>(profits.size());
    vector<long long> totals(n + 1);
    partial_sum(profits.begin(), profits.end(), totals.begin() + 1);
    deque<int> starts;
    long long best = LLONG_MIN;
    for (int end = terms.shortest; end <= n; end++) {
        int start = end - terms.shortest;
        while (!starts.empty() && totals[starts.back()] >= totals[start]) {
            starts.pop_back();
        }
        starts.push_back(start);
        if (end - starts.front() > terms.longest) {
            starts.pop_front();
        }
        best = max(best, totals[end] - totals[starts.front()]);
    }
    return best;
}
