// Sliding window of fixed size, with counts. lacking[c] is how many more beads of colour c the
// window needs; below 0, it has extra ones. A step changes at most two counts, so update the
// number of beads to buy, and never count it again. O(n) time; O(n) space.

#include <bits/stdc++.h>
using namespace std;

vector<int> solve(const vector<int>& strand, const vector<int>& design, int allowance) {
    unordered_map<int, int> lacking;
    for (int colour : design) {
        lacking[colour]++;
    }
    int width = static_cast<int>(design.size());
    int toBuy = width;
    vector<int> starts;
    for (int right = 0; right < ssize(strand); right++) {
        lacking[strand[right]]--;
        if (lacking[strand[right]] >= 0) {
            toBuy--;
        }
        int left = right - width + 1;
        if (left < 0) {
            continue;
        }
        if (toBuy <= allowance) {
            starts.push_back(left);
        }
        lacking[strand[left]]++;
        if (lacking[strand[left]] > 0) {
            toBuy++;
        }
    }
    return starts;
}
