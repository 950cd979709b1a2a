// Top k with a min-heap. The heap holds only the winning bids, so its top is the lowest of them.
// A bid that drops out can never win again. A running total gives the takings.
// O(log k) time for a bid, with k lots, and O(1) for the takings; O(k) space.

#include <bits/stdc++.h>
using namespace std;

class Auction {
public:
    explicit Auction(int lots) : lots(lots) {}

    optional<int> bid(int amount) {
        winning.push(amount);
        total += amount;
        if (winning.size() > lots) {
            total -= winning.top();
            winning.pop();
        }
        if (winning.size() < lots) {
            return nullopt;
        }
        return winning.top();
    }

    long long takings() {
        return total;
    }

private:
    size_t lots;
    priority_queue<int, vector<int>, greater<>> winning;
    long long total = 0;
};
