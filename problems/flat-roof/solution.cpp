// Two pointers from both ends of each part between drains. Water stands at the lower of the
// highest walls on its two sides, so always move the side whose wall is lower so far.
// O(n) time; O(1) space.

#include <bits/stdc++.h>
using namespace std;

long long water_between(const vector<long long>& heights, int left, int right) {
    long long left_wall = heights[left];
    long long right_wall = heights[right];
    long long water = 0;
    while (left + 1 < right) {
        if (left_wall <= right_wall) {
            left++;
            left_wall = max(left_wall, heights[left]);
            water += left_wall - heights[left];
        } else {
            right--;
            right_wall = max(right_wall, heights[right]);
            water += right_wall - heights[right];
        }
    }
    return water;
}

long long solve(const vector<long long>& heights, const vector<int>& drains) {
    long long water = 0;
    int prev = 0;
    for (int drain : drains) {
        water += water_between(heights, prev, drain);
        prev = drain;
    }
    return water + water_between(heights, prev, static_cast<int>(heights.size()) - 1);
}
