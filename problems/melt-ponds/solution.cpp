// Flood fill with a stack. Scan in reading order: each wet cell that is not yet seen starts a new
// pond. The fill marks a cell when it pushes it, so it adds each depth once.
// O(rows * cols) time; O(rows * cols) space.
#include <bits/stdc++.h>
using namespace std;

constexpr pair<int, int> STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

vector<int> solve(const vector<vector<int>>& depths) {
    int rows = static_cast<int>(depths.size());
    int cols = static_cast<int>(depths[0].size());
    vector<vector<bool>> seen(rows, vector<bool>(cols));

    auto fill = [&](int firstRow, int firstCol) {
        seen[firstRow][firstCol] = true;
        vector<pair<int, int>> stack = {{firstRow, firstCol}};
        int volume = 0;
        while (!stack.empty()) {
            auto [row, col] = stack.back();
            stack.pop_back();
            volume += depths[row][col];
            for (auto [dr, dc] : STEPS) {
                int r = row + dr;
                int c = col + dc;
                if (r >= 0 && r < rows && c >= 0 && c < cols && depths[r][c] > 0 && !seen[r][c]) {
                    seen[r][c] = true;
                    stack.emplace_back(r, c);
                }
            }
        }
        return volume;
    };

    vector<int> volumes;
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            if (depths[row][col] > 0 && !seen[row][col]) {
                volumes.push_back(fill(row, col));
            }
        }
    }
    return volumes;
}
