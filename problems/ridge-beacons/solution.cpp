// Greedy, by the furthest reach: a breadth-first search in which each level is an interval.
// `reached` is the last beacon within `flashes` flashes, and `furthest` the last within one more.
// O(n) time; O(1) space.

#include <bits/stdc++.h>
using namespace std;

optional<int> solve(const vector<int>& ranges) {
    int flashes = 0;
    int reached = 0;
    int furthest = 0;
    for (int i = 0; i < ssize(ranges); i++) {
        if (i > furthest) {
            return nullopt;
        }
        if (i > reached) {
            flashes++;
            reached = furthest;
        }
        furthest = max(furthest, i + ranges[i]);
    }
    return flashes;
}
