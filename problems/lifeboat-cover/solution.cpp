// Multi-source breadth-first search: start with every lifeboat in the queue, so that each cell is
// reached first by its nearest boat. Water that is never reached is cut off.
// O(rows * cols) time; O(rows * cols) space.

#include <bits/stdc++.h>
using namespace std;

/// What a cell of the chart shows.
enum class Tile {
    land,
    water,
    /// Water with a lifeboat on it.
    lifeboat,
};

/// How well the lifeboats serve the chart.
struct Cover {
    /// The longest wait of any water cell that a lifeboat can reach.
    int longest_wait;
    /// The number of water cells that no lifeboat can reach.
    int cut_off;
};

constexpr pair<int, int> STEPS[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

Cover solve(const vector<vector<Tile>>& chart) {
    int rows = static_cast<int>(chart.size());
    int cols = static_cast<int>(chart[0].size());
    vector seen(rows, vector<bool>(cols));
    queue<tuple<int, int, int>> frontier;
    int unreached = 0;
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            if (chart[row][col] == Tile::lifeboat) frontier.emplace(row, col, 0);
            if (chart[row][col] == Tile::water) unreached++;
        }
    }
    int longest = 0;
    while (!frontier.empty()) {
        auto [row, col, minutes] = frontier.front();
        frontier.pop();
        longest = max(longest, minutes);
        for (auto [dr, dc] : STEPS) {
            int r = row + dr;
            int c = col + dc;
            if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
            if (chart[r][c] != Tile::water || seen[r][c]) continue;
            seen[r][c] = true;
            unreached--;
            frontier.emplace(r, c, minutes + 1);
        }
    }
    return {longest, unreached};
}
