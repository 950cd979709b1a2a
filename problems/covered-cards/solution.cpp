// Prefix and suffix products. The cards that show are a prefix and a suffix of the row, so each
// answer is one multiplication, and no division is needed. O(n) time; O(n) space.

#include <bits/stdc++.h>
using namespace std;

vector<long long> solve(const vector<long long>& cards, int width, long long spaces) {
    int n = static_cast<int>(cards.size());
    vector<long long> prefix(n + 1, 1);
    for (int i = 0; i < n; i++) {
        prefix[i + 1] = prefix[i] * cards[i] % spaces;
    }
    vector<long long> suffix(n + 1, 1);
    for (int i = n - 1; i >= 0; i--) {
        suffix[i] = suffix[i + 1] * cards[i] % spaces;
    }
    vector<long long> positions(n - width + 1);
    for (int i = 0; i + width <= n; i++) {
        positions[i] = prefix[i] * suffix[i + width] % spaces;
    }
    return positions;
}
