// Sliding window with a count for each kind of soup. Grow the window on the right, and shrink it
// on the left while it holds more kinds than there are pots.
// O(n) expected time; O(pots) space.
#include <bits/stdc++.h>
using namespace std;

int solve(const vector<int>& orders, int pots) {
    unordered_map<int, int> counts;
    int best = 0;
    int left = 0;
    for (int right = 0; right < ssize(orders); right++) {
        counts[orders[right]]++;
        while (ssize(counts) > pots) {
            if (--counts[orders[left]] == 0) {
                counts.erase(orders[left]);
            }
            left++;
        }
        best = max(best, right - left + 1);
    }
    return best;
}
