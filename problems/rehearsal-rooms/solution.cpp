// Sweep line with a min-heap of the times at which the rooms are ready. Go in order of start,
// and open a new room only if even the earliest room is not ready. O(n log n) time; O(n) space.

#include <bits/stdc++.h>
using namespace std;

/// A rehearsal's times, in minutes. It starts before it ends.
struct Rehearsal {
    int start;
    int end;
};

int solve(const vector<Rehearsal>& rehearsals, int clearing) {
    vector<Rehearsal> by_start = rehearsals;
    sort(by_start.begin(), by_start.end(),
         [](const Rehearsal& a, const Rehearsal& b) { return a.start < b.start; });
    priority_queue<int, vector<int>, greater<>> ready_at;
    for (auto [start, end] : by_start) {
        if (!ready_at.empty() && ready_at.top() <= start) ready_at.pop();
        ready_at.push(end + clearing);
    }
    return static_cast<int>(ready_at.size());
}
