// K-way merge with a min-heap. The heap holds only the next pulse of each pulsar: take the
// earliest, and put in the one that follows it.
// O((k + m) log k) time for k pulsars and m entries; O(k) space besides the result.

#include <bits/stdc++.h>
using namespace std;

/// A source of pulses, at `first` and then after every `period`, for ever.
struct Pulsar {
    long long first;
    long long period;
};

/// One entry of the log, which is in order of time, and then of pulsar.
struct Pulse {
    long long time;
    /// An index into the pulsars, counted from 0.
    int pulsar;
};

vector<Pulse> solve(const vector<Pulsar>& pulsars, int entries) {
    using Entry = pair<long long, int>;  // time, pulsar
    priority_queue<Entry, vector<Entry>, greater<>> heap;
    for (int i = 0; i < ssize(pulsars); i++) {
        heap.emplace(pulsars[i].first, i);
    }
    vector<Pulse> log(entries);
    for (Pulse& pulse : log) {
        auto [time, pulsar] = heap.top();
        heap.pop();
        pulse = {time, pulsar};
        heap.emplace(time + pulsars[pulsar].period, pulsar);
    }
    return log;
}
