// Dynamic programming, take or skip. best[d] is the greatest total from the first d days.
// Either skip a day, or use it and give up the rest days before it. O(n) time; O(n) space.

#include <bits/stdc++.h>
using namespace std;

long long solve(const vector<long long>& earnings, int rest) {
    int n = static_cast<int>(earnings.size());
    vector<long long> best(n + 1);
    for (int day = 0; day < n; day++) {
        long long take = earnings[day] + best[max(0, day - rest)];
        best[day + 1] = max(best[day], take);
    }
    return best[n];
}
