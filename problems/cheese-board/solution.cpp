// Sorting and two pointers: fix the cheapest cheese of the board. If it fits the budget with `low`
// and `high`, then every cheese between those two can take the place of `high` too.
// O(n^2) time; no space besides what the sort uses.

#include <bits/stdc++.h>
using namespace std;

long long solve(vector<long long> prices, long long budget) {
    ranges::sort(prices);
    int n = static_cast<int>(prices.size());
    long long boards = 0;
    for (int cheapest = 0; cheapest < n; cheapest++) {
        int low = cheapest + 1;
        int high = n - 1;
        while (low < high) {
            if (prices[cheapest] + prices[low] + prices[high] <= budget) {
                boards += high - low;
                low++;
            } else {
                high--;
            }
        }
    }
    return boards;
}
