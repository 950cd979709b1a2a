// Sliding window. Count the promised shots that the window still owes. Grow it on the right,
// and shrink it from the left while it owes none.
// O(n + a) time for n shots and a actors; O(a) space.

#include <bits/stdc++.h>
using namespace std;

/// A shot, which shows one actor.
struct Shot {
    int actor;
    long long frames;
};

/// A run of shots, counted from 0, with both ends included.
struct Clip {
    int first;
    int last;
};

optional<Clip> solve(const vector<Shot>& shots, const vector<int>& promised) {
    vector<int> lacking = promised;  // Below 0 when an actor has spare shots.
    int owed = accumulate(promised.begin(), promised.end(), 0);
    optional<Clip> best;
    long long fewest = LLONG_MAX;
    long long frames = 0;
    int left = 0;
    for (int right = 0; right < ssize(shots); right++) {
        frames += shots[right].frames;
        lacking[shots[right].actor]--;
        if (lacking[shots[right].actor] >= 0) owed--;
        while (owed == 0) {
            if (frames < fewest) {
                fewest = frames;
                best = Clip{left, right};
            }
            frames -= shots[left].frames;
            lacking[shots[left].actor]++;
            if (lacking[shots[left].actor] > 0) owed++;
            left++;
        }
    }
    return best;
}
