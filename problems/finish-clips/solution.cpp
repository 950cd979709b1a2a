// Binary search (lower and upper bound): the times are sorted, so the runners of a clip are next
// to each other. Find where they start and where they end, and subtract.
// O(q log n) time for n times and q clips; O(1) space besides the result.

#include <bits/stdc++.h>
using namespace std;

/// A short video. It shows the times from `first` to `last`, both included.
struct Clip {
    int first;
    int last;
};

// The first index whose time is at least `target`, or the size if there is none.
// The library has this search as `lower_bound`.
int first_at_least(const vector<int>& times, int target) {
    int low = 0;
    int high = static_cast<int>(times.size());
    while (low < high) {
        int mid = low + (high - low) / 2;
        if (times[mid] < target) {
            low = mid + 1;
        } else {
            high = mid;
        }
    }
    return low;
}

vector<int> solve(const vector<int>& times, const vector<Clip>& clips) {
    vector<int> counts;
    counts.reserve(clips.size());
    for (auto [first, last] : clips) {
        counts.push_back(first_at_least(times, last + 1) - first_at_least(times, first));
    }
    return counts;
}
