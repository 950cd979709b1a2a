// Backtracking from every block. Mark a block while it is on the trail, and free it on the
// way back. After the first step, a trail has at most three ways to go on.
// O(n * 3^k) time for n blocks and k letters; O(n) space.
#include <bits/stdc++.h>
using namespace std;

constexpr array<pair<int, int>, 4> STEPS = {{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};

int solve(const vector<vector<char>>& tray, const string& word) {
    int rows = static_cast<int>(tray.size()), columns = static_cast<int>(tray[0].size());
    vector<vector<bool>> used(rows, vector<bool>(columns));
    function<int(int, int, size_t)> count_trails = [&](int r, int c, size_t i) {
        if (r < 0 || r >= rows || c < 0 || c >= columns || used[r][c]) return 0;
        if (tray[r][c] != '?' && tray[r][c] != word[i]) return 0;
        if (i == word.size() - 1) return 1;
        used[r][c] = true;
        int trails = 0;
        for (auto [dr, dc] : STEPS) trails += count_trails(r + dr, c + dc, i + 1);
        used[r][c] = false;
        return trails;
    };
    int total = 0;
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < columns; c++) total += count_trails(r, c, 0);
    }
    return total;
}
