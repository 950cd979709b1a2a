// Frequency map, then bucket sort: no count is above n, so a count can be an index.
// Filling the buckets from the newest loan back breaks the ties.
// O(n) time on average; O(n) space.

#include <bits/stdc++.h>
using namespace std;

vector<int> solve(const vector<int>& loans, int stands) {
    unordered_map<int, int> counts;
    vector<int> newest_first;
    for (auto title = loans.rbegin(); title != loans.rend(); ++title) {
        if (++counts[*title] == 1) newest_first.push_back(*title);
    }
    vector<vector<int>> buckets(loans.size() + 1);
    for (int title : newest_first) {
        buckets[counts[title]].push_back(title);
    }

    vector<int> ranked;
    for (size_t count = loans.size(); count > 0; count--) {
        ranked.insert(ranked.end(), buckets[count].begin(), buckets[count].end());
    }
    if (ssize(ranked) > stands) ranked.resize(stands);
    return ranked;
}
