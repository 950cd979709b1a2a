// Dijkstra's algorithm. Mail can wait, so it never hurts to arrive earlier. To take a route, round
// the time up to a multiple of its period, and add the crossing.
// O(n + m log m) time for n islands and m routes; O(n + m) space.

#include <bits/stdc++.h>
using namespace std;

/// A one-way ferry route. Islands are counted from 0.
struct Route {
    int from;
    int to;
    /// A ferry leaves at every multiple of this, 0 included.
    long long period;
    /// The minutes from leaving to arriving.
    long long crossing;
};

vector<optional<long long>> solve(int islands, const vector<Route>& routes) {
    vector<vector<Route>> leaving(islands);
    for (const Route& route : routes) leaving[route.from].push_back(route);

    vector<optional<long long>> earliest(islands);
    earliest[0] = 0;
    using Arrival = pair<long long, int>;
    priority_queue<Arrival, vector<Arrival>, greater<>> heap;
    heap.emplace(0, 0);
    while (!heap.empty()) {
        auto [time, island] = heap.top();
        heap.pop();
        if (time > earliest[island]) continue;  // An earlier arrival replaced it.
        for (const Route& route : leaving[island]) {
            long long departure = (time + route.period - 1) / route.period * route.period;
            long long arrival = departure + route.crossing;
            if (!earliest[route.to] || arrival < earliest[route.to]) {
                earliest[route.to] = arrival;
                heap.emplace(arrival, route.to);
            }
        }
    }
    return earliest;
}
