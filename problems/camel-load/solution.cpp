// 0/1 knapsack. best[room] is the greatest price of bales that weigh at most room in total.
// Going from large rooms to small ones uses each bale at most once.
// O(n * capacity) time; O(capacity) space.

#include <bits/stdc++.h>
using namespace std;

/// A bale, which goes whole or not at all.
struct Bale {
    int weight;
    long long price;
};

long long solve(const vector<Bale>& bales, int capacity) {
    vector<long long> best(capacity + 1);
    for (const auto& [weight, price] : bales) {
        for (int room = capacity; room >= weight; room--) {
            best[room] = max(best[room], best[room - weight] + price);
        }
    }
    return best[capacity];
}
