// Dynamic programming: the longest increasing subsequence that ends at an index extends the best
// one that ends at an earlier, smaller score. O(n²) time; O(n) space.

#include <bits/stdc++.h>
using namespace std;

int solve(const vector<int>& scores) {
    vector<int> ending_at(scores.size(), 1);
    for (int last = 0; last < ssize(scores); last++) {
        for (int prev = 0; prev < last; prev++) {
            if (scores[prev] < scores[last]) {
                ending_at[last] = max(ending_at[last], ending_at[prev] + 1);
            }
        }
    }
    return *max_element(ending_at.begin(), ending_at.end());
}
