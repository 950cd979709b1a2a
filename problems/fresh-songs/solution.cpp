// A sliding window with no repeat in it. When the new song is already in the window, `left` jumps
// past its last index. O(n) time; O(n) space.

#include <bits/stdc++.h>
using namespace std;

int solve(const vector<int>& songs) {
    unordered_map<int, int> last_index;
    int left = 0, best = 0;
    for (int right = 0; right < ssize(songs); right++) {
        auto previous = last_index.find(songs[right]);
        if (previous != last_index.end()) left = max(left, previous->second + 1);
        last_index[songs[right]] = right;
        best = max(best, right - left + 1);
    }
    return best;
}
