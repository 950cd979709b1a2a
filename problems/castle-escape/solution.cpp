// Breadth-first search over states: a state is the cell, the keys held (a bitmask) and the swims
// left. The same cell is worth a new visit if the keys or the swims differ.
// O(rows * cols * 16 * (swims + 1)) time and space, as four keys make 16 sets.

#include <bits/stdc++.h>
using namespace std;

constexpr pair<int, int> STEPS[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

struct State {
    int row, col, keys, left, moves;
};

optional<int> solve(const vector<string>& plan, int swims) {
    int rows = static_cast<int>(plan.size());
    int cols = static_cast<int>(plan[0].size());
    vector seen(rows, vector(cols, vector(16, vector<bool>(swims + 1))));
    queue<State> frontier;
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            if (plan[row][col] != 'S') continue;
            seen[row][col][0][swims] = true;
            frontier.push({row, col, 0, swims, 0});
        }
    }
    while (!frontier.empty()) {
        State state = frontier.front();
        frontier.pop();
        for (auto [dr, dc] : STEPS) {
            int r = state.row + dr;
            int c = state.col + dc;
            if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
            char cell = plan[r][c];
            if (cell == 'X') return state.moves + 1;
            int keys = state.keys;
            if (cell >= 'a' && cell <= 'd') keys |= 1 << (cell - 'a');
            int left = state.left - (cell == '~' ? 1 : 0);
            bool locked = cell >= 'A' && cell <= 'D' && (keys & (1 << (cell - 'A'))) == 0;
            if (cell == '#' || locked || left < 0 || seen[r][c][keys][left]) continue;
            seen[r][c][keys][left] = true;
            frontier.push({r, c, keys, left, state.moves + 1});
        }
    }
    return nullopt;
}
