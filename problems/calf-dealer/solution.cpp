// Dynamic programming over a state machine. At the end of a day the barn holds a calf, is dirty
// from today's sale, or is clean. The best balance in each state follows from the day before.
// O(n) time; O(1) space.
#include <bits/stdc++.h>
using namespace std;

constexpr long long IMPOSSIBLE = LLONG_MIN / 2;  // Halved, so it cannot overflow.

long long solve(const vector<long long>& prices, long long feed) {
    long long holding = IMPOSSIBLE;
    long long dirty = IMPOSSIBLE;
    long long clean = 0;
    for (long long price : prices) {
        long long nextHolding = max(holding - feed, clean - price);
        long long nextDirty = holding - feed + price;
        clean = max(clean, dirty);
        holding = nextHolding;
        dirty = nextDirty;
    }
    return max(dirty, clean);
}
