// Two pointers, from both ends. The shorter pole cannot hold a larger banner with any nearer pole,
// so move past it. O(n) time; O(1) space.

#include <bits/stdc++.h>
using namespace std;

long long solve(const vector<long long>& heights) {
    long long best = 0;
    int left = 0;
    int right = static_cast<int>(heights.size()) - 1;
    while (left < right) {
        best = max(best, (right - left) * min(heights[left], heights[right]));
        if (heights[left] < heights[right]) {
            left++;
        } else {
            right--;
        }
    }
    return best;
}
