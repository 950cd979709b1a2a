// Backtracking with a start index. Sort the piles from longest to shortest, and never go back to
// an earlier pile: each filling then appears once, and in the right order.
// O((n + gap) * P) time for n piles and P partial fillings; O(n + gap) space besides the answer.
#include <bits/stdc++.h>
using namespace std;

/// A pile of stones that are all alike.
struct Pile {
    /// The length of each stone.
    int length;
    /// The number of stones.
    int stock;
};

vector<vector<int>> solve(const vector<Pile>& piles, int gap) {
    vector<Pile> ordered = piles;
    ranges::sort(ordered, greater<>(), &Pile::length);
    vector<vector<int>> fillings;
    vector<int> row;
    function<void(size_t, int)> extend = [&](size_t start, int rest) {
        if (rest == 0) {
            fillings.push_back(row);
            return;
        }
        for (size_t i = start; i < ordered.size(); i++) {
            Pile& pile = ordered[i];
            if (pile.length > rest || pile.stock == 0) continue;
            pile.stock--;
            row.push_back(pile.length);
            extend(i, rest - pile.length);  // Not i + 1: the same pile may be used again.
            row.pop_back();
            pile.stock++;
        }
    };
    extend(0, gap);
    return fillings;
}
