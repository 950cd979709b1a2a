// Backtracking with multi-source BFS. There are at most 1,471 sets of doors to shut, so try
// them all, and spread the syrup for each set, one BFS level per minute.
// O(sets * rows * columns) time; O(rows * columns) space.
#include <bits/stdc++.h>
using namespace std;

/// What a cell of the warehouse holds.
enum class Tile {
    wall,
    floor,
    sack,
    door,
    leak,
};

/// The best that can be done.
struct Damage {
    int spoilt;
    int doors_shut;
};

using Cell = pair<int, int>;

constexpr array<Cell, 4> STEPS = {{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};

// Takes a copy of the grid, and marks each wet cell in it as a leak.
int count_spoilt(vector<vector<Tile>> grid, vector<Cell> frontier, int minutes) {
    int spoilt = 0;
    for (int minute = 0; minute < minutes && !frontier.empty(); minute++) {
        vector<Cell> next;
        for (auto [row, column] : frontier) {
            for (auto [dr, dc] : STEPS) {
                int r = row + dr, c = column + dc;
                if (r < 0 || r >= ssize(grid) || c < 0 || c >= ssize(grid[0])) continue;
                if (grid[r][c] == Tile::wall || grid[r][c] == Tile::leak) continue;
                if (grid[r][c] == Tile::sack) spoilt++;
                grid[r][c] = Tile::leak;
                next.emplace_back(r, c);
            }
        }
        frontier = std::move(next);
    }
    return spoilt;
}

Damage solve(const vector<vector<Tile>>& warehouse, int most_shut, int minutes) {
    auto grid = warehouse;
    vector<Cell> doors, leaks;
    for (int r = 0; r < ssize(grid); r++) {
        for (int c = 0; c < ssize(grid[0]); c++) {
            if (grid[r][c] == Tile::door) doors.emplace_back(r, c);
            if (grid[r][c] == Tile::leak) leaks.emplace_back(r, c);
        }
    }
    pair<int, int> best = {INT_MAX, 0};
    function<void(size_t, int)> choose = [&](size_t start, int shut) {
        best = min(best, {count_spoilt(grid, leaks, minutes), shut});
        if (shut == most_shut) return;
        for (size_t i = start; i < doors.size(); i++) {
            auto [r, c] = doors[i];
            grid[r][c] = Tile::wall;
            choose(i + 1, shut + 1);
            grid[r][c] = Tile::door;
        }
    };
    choose(0, 0);
    return {best.first, best.second};
}
