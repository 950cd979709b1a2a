// Prefix sums with a hash map: a run that ends here adds up to the gap if the prefix sum before
// it is `prefix - gap`. So count how often each prefix sum has appeared. O(n) time; O(n) space.

#include <bits/stdc++.h>
using namespace std;

long long solve(const vector<long long>& amounts, long long gap) {
    unordered_map<long long, int> seen;
    seen[0] = 1;  // The empty prefix, for runs that start at index 0.
    long long prefix = 0;
    long long runs = 0;
    for (long long amount : amounts) {
        prefix += amount;
        if (auto it = seen.find(prefix - gap); it != seen.end()) runs += it->second;
        seen[prefix]++;
    }
    return runs;
}
