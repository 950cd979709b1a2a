// One pass with a running minimum. The best start for a ride is the lowest post that is at least
// `gap` places before its end. Each step of the end allows one more start.
// O(n) time; O(1) space.

#include <bits/stdc++.h>
using namespace std;

int solve(const vector<int>& heights, int gap) {
    int lowest = heights[0];
    int best = INT_MIN;
    for (int end = gap; end < ssize(heights); end++) {
        lowest = min(lowest, heights[end - gap]);
        best = max(best, heights[end] - lowest);
    }
    return best;
}
