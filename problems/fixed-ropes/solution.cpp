// Merge intervals. After sorting by the low mark, each rope either joins the last stretch or
// starts a new one. O(n log n) time; O(n) space.

#include <bits/stdc++.h>
using namespace std;

/// A part of the route, with both ends included: a rope, or a stretch.
struct Span {
    int low;
    int high;
};

vector<Span> solve(vector<Span> ropes) {
    ranges::sort(ropes, {}, &Span::low);
    vector<Span> stretches;
    for (const Span& rope : ropes) {
        if (!stretches.empty() && rope.low <= stretches.back().high) {
            stretches.back().high = max(stretches.back().high, rope.high);
        } else {
            stretches.push_back(rope);
        }
    }
    return stretches;
}
