// Edit distance, by dynamic programming: row[j] is the least fee to turn the first i old letters
// into the first j new ones. Each row needs only the row before it.
// O(n * m) time for n old letters and m new ones; O(m) space.

#include <bits/stdc++.h>
using namespace std;

/// The cost of each job, for one letter.
struct Fees {
    long long add;
    long long remove;
    long long replace;
};

long long solve(const string& old, const string& new_, Fees fees) {
    size_t m = new_.size();
    vector<long long> prev(m + 1), row(m + 1);
    for (size_t j = 1; j <= m; j++) {
        prev[j] = prev[j - 1] + fees.add;
    }
    for (size_t i = 1; i <= old.size(); i++) {
        row[0] = prev[0] + fees.remove;
        for (size_t j = 1; j <= m; j++) {
            long long change = old[i - 1] == new_[j - 1] ? 0 : fees.replace;
            row[j] = min({prev[j - 1] + change, row[j - 1] + fees.add, prev[j] + fees.remove});
        }
        swap(prev, row);
    }
    return prev[m];
}
