// Sort by width, then find the longest increasing subsequence of depths with binary search.
// Equal widths are sorted deepest first, so that no two of them can be in one tower.
// O(n log n) time; O(n) space.
#include <bits/stdc++.h>
using namespace std;

/// A platform, which cannot be turned.
struct Platform {
    int width;
    int depth;
};

int solve(vector<Platform> platforms) {
    ranges::sort(platforms, [](const Platform& a, const Platform& b) {
        return a.width != b.width ? a.width < b.width : a.depth > b.depth;
    });
    // bases[i] is the least depth at the bottom of a tower of i + 1 platforms.
    vector<int> bases;
    for (const Platform& platform : platforms) {
        auto it = ranges::lower_bound(bases, platform.depth);
        if (it == bases.end()) {
            bases.push_back(platform.depth);
        } else {
            *it = platform.depth;
        }
    }
    return static_cast<int>(bases.size());
}
