// Dynamic programming (coin change). fewest[t] is the fewest churns that hold exactly t litres.
// Go up through the totals, and stop at the first possible one that is at least the order.
// O(n * m) time and O(m) space, for n sizes; m is less than the order plus the smallest size.

#include <bits/stdc++.h>
using namespace std;

/// What the farm sends.
struct Delivery {
    /// The least total that full churns can make, and that is at least the order.
    int litres;
    /// The fewest churns that hold exactly that total.
    int churns;
};

Delivery solve(const vector<int>& sizes, int order) {
    const int impossible = 1'000'000'000;
    vector<int> fewest = {0};
    int total = 0;
    while (total < order || fewest[total] == impossible) {
        total++;
        int best = impossible;
        for (int size : sizes) {
            if (size <= total) {
                best = min(best, fewest[total - size] + 1);
            }
        }
        fewest.push_back(best);
    }
    return {total, fewest[total]};
}
