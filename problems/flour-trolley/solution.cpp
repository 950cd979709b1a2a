// Binary search on the answer: a larger capacity never needs more trips. To test a capacity,
// fill each trip greedily. O(n log W) time, where W is the total weight; O(1) space.

#include <bits/stdc++.h>
using namespace std;

int trips_needed(const vector<long long>& sacks, long long capacity) {
    int trips = 1;
    long long load = 0;
    for (long long sack : sacks) {
        if (load + sack > capacity) {
            trips++;
            load = 0;
        }
        load += sack;
    }
    return trips;
}

long long solve(const vector<long long>& sacks, int most_trips) {
    long long low = *max_element(sacks.begin(), sacks.end());
    long long high = accumulate(sacks.begin(), sacks.end(), 0LL);
    while (low < high) {
        long long mid = low + (high - low) / 2;
        if (trips_needed(sacks, mid) <= most_trips) {
            high = mid;
        } else {
            low = mid + 1;
        }
    }
    return low;
}
