// Merge intervals in one pass: copy the sections before the added one, join those that overlap it,
// and copy the rest. O(n) time; O(1) space besides the result.

#include <bits/stdc++.h>
using namespace std;

/// A part of the road, with both ends included.
struct Section {
    int start;
    int end;
};

vector<Section> solve(const vector<Section>& closed, Section added) {
    vector<Section> result;
    auto next = closed.begin();
    for (; next != closed.end() && next->end < added.start; ++next) {
        result.push_back(*next);
    }

    Section merged = added;
    for (; next != closed.end() && next->start <= merged.end; ++next) {
        merged.start = min(merged.start, next->start);
        merged.end = max(merged.end, next->end);
    }
    result.push_back(merged);

    result.insert(result.end(), next, closed.end());
    return result;
}
