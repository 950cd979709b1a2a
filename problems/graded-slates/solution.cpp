// Hash set, as for the longest consecutive sequence. Count a roof only from its bottom, a length
// with no slate one step longer. Then each length is counted in just one roof.
// O(n) expected time; O(n) space.
#include <bits/stdc++.h>
using namespace std;

/// A roof: the length of the slates in its bottom course, and its number of courses.
struct Roof {
    int bottom;
    int courses;
};

Roof solve(const vector<int>& lengths, int step) {
    unordered_set<int> stock(lengths.begin(), lengths.end());
    Roof best{0, 0};
    for (int bottom : stock) {
        if (stock.contains(bottom + step)) {
            continue;
        }
        int courses = 1;
        while (stock.contains(bottom - courses * step)) {
            courses++;
        }
        if (courses > best.courses || (courses == best.courses && bottom > best.bottom)) {
            best = {bottom, courses};
        }
    }
    return best;
}
