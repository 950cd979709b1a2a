// Dynamic programming: the ways to reach a level are the sum of the ways to reach the three levels
// below it, or 0 for a broken rung. So only the last three counts are kept.
// O(n) time; O(1) space.

#include <bits/stdc++.h>
using namespace std;

long long solve(const string& rungs) {
    long long three_below = 0;
    long long two_below = 0;
    long long one_below = 1;  // The ground.
    for (char rung : rungs) {
        long long here = rung == 'o' ? three_below + two_below + one_below : 0;
        three_below = two_below;
        two_below = one_below;
        one_below = here;
    }
    return three_below + two_below + one_below;
}
