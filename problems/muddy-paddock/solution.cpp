// Dynamic programming on a grid. The cart enters a cell from above, from the left or diagonally,
// so add the cell's effort to the least of those three totals. Two rows are enough.
// O(rows * cols) time; O(cols) space.

#include <bits/stdc++.h>
using namespace std;

int solve(const vector<vector<int>>& efforts) {
    size_t cols = efforts[0].size();
    vector<int> above(cols);
    vector<int> least = efforts[0];
    for (size_t c = 1; c < cols; c++) least[c] += least[c - 1];
    for (size_t r = 1; r < efforts.size(); r++) {
        swap(above, least);
        least[0] = efforts[r][0] + above[0];
        for (size_t c = 1; c < cols; c++) {
            least[c] = efforts[r][c] + min({least[c - 1], above[c], above[c - 1]});
        }
    }
    return least.back();
}
