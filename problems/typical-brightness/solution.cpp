// Two heaps: a max-heap holds the lower half of the readings, and a min-heap holds the upper half.
// The lower half has the same size or one more, so its top is the typical reading. To keep the
// halves in order, a reading enters the half that must not grow, whose top then moves across.
// O(n log n) time; O(n) space.

#include <bits/stdc++.h>
using namespace std;

vector<int> solve(const vector<int>& readings) {
    priority_queue<int> lower;
    priority_queue<int, vector<int>, greater<>> upper;
    vector<int> shown;
    for (int reading : readings) {
        if (lower.size() == upper.size()) {
            upper.push(reading);
            lower.push(upper.top());
            upper.pop();
        } else {
            lower.push(reading);
            upper.push(lower.top());
            lower.pop();
        }
        shown.push_back(lower.top());
    }
    return shown;
}
