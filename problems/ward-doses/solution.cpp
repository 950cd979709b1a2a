// Greedy scheduling with two heaps. Of the patients who are ready, treat the one with the most
// doses left. The others wait in a heap ordered by time; if nobody is ready, the clock jumps.
// O(d log n) time for d doses and n patients; O(n) space.
#include <bits/stdc++.h>
using namespace std;

/// A patient on the ward.
struct Patient {
    /// The earliest time at which the first dose may start.
    long long arrival;
    /// How many doses the patient needs, which is at least 1.
    int doses;
};

long long solve(const vector<Patient>& patients, long long rest) {
    auto later = [](const Patient& a, const Patient& b) { return a.arrival > b.arrival; };
    priority_queue waiting(later, patients);
    priority_queue<int> ready;
    long long time = 0;
    while (!waiting.empty() || !ready.empty()) {
        if (ready.empty()) {
            time = max(time, waiting.top().arrival);
        }
        while (!waiting.empty() && waiting.top().arrival <= time) {
            ready.push(waiting.top().doses);
            waiting.pop();
        }
        int doses = ready.top() - 1;
        ready.pop();
        time++;
        if (doses > 0) {
            // A resting patient is like a new one who arrives when the rest ends.
            waiting.push({time + rest, doses});
        }
    }
    return time;
}
