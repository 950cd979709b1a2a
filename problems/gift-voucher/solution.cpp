// One pass with a hash map from each price to its first index. Look for the missing price before
// storing the current one, so that no item pairs with itself. O(n) time; O(n) space.

#include <bits/stdc++.h>
using namespace std;

/// Two items, by their indices on the shelf, counted from 0.
struct Pair {
    int earlier;
    int later;
};

optional<Pair> solve(const vector<long long>& prices, long long voucher) {
    unordered_map<long long, int> first_index;
    for (int later = 0; later < ssize(prices); later++) {
        auto match = first_index.find(voucher - prices[later]);
        if (match != first_index.end()) return Pair{match->second, later};
        first_index.try_emplace(prices[later], later);
    }
    return nullopt;
}
