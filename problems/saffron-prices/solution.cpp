// Monotonic stack (next greater element). The stack holds the days whose jars are not sold yet,
// with the cheapest on top. Each new price sells all the cheaper jars. O(n) time; O(n) space.

#include <bits/stdc++.h>
using namespace std;

vector<int> solve(const vector<int>& prices) {
    vector<int> waits(prices.size());
    stack<int> unsold;
    for (int day = 0; day < ssize(prices); day++) {
        while (!unsold.empty() && prices[unsold.top()] < prices[day]) {
            int bought = unsold.top();
            unsold.pop();
            waits[bought] = day - bought;
        }
        unsold.push(day);
    }
    return waits;
}
