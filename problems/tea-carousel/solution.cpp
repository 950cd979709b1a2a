// Binary search in a rotated sorted array. The list is two increasing runs, and every code in the
// second is below tins[0]. One search finds the pivot, where the second run starts. Another
// searches the run that could hold the code. O(log n) time for each call; O(1) space.

#include <bits/stdc++.h>
using namespace std;

optional<int> solve(const vector<int>& tins, int wanted) {
    auto inFirstRun = [&](int code) { return code >= tins[0]; };
    auto pivot = partition_point(tins.begin(), tins.end(), inFirstRun);
    auto start = inFirstRun(wanted) ? tins.begin() : pivot;
    auto end = inFirstRun(wanted) ? pivot : tins.end();
    auto place = lower_bound(start, end, wanted);
    if (place == end || *place != wanted) {
        return nullopt;
    }
    return static_cast<int>(place - tins.begin());
}
