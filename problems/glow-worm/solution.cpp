// Simulation with a deque. A move changes only the two ends of the worm, and a swap only
// changes which end is the head. A grid of flags tells in O(1) whether a cell is covered.
// O(rows * columns + p) time for p presses; O(rows * columns) space.
#include <bits/stdc++.h>
using namespace std;

/// What a cell of the screen shows at the start.
enum class Tile {
    empty,
    wall,
    berry,
};

/// `(row, column)`, counted from 0 at the top left.
struct Cell {
    int row;
    int column;
};

/// How things stand after the last press.
struct Outcome {
    int bumps;
    int length;
    Cell head;
    Cell tail;
};

Cell aim(Cell head, Cell neck, char press) {
    int dr = head.row - neck.row, dc = head.column - neck.column;
    if (press == 'L') return {head.row - dc, head.column + dr};
    if (press == 'R') return {head.row + dc, head.column - dr};
    return {head.row + dr, head.column + dc};
}

Outcome solve(vector<vector<Tile>> screen, const string& presses) {
    deque<Cell> worm = {{0, 1}, {0, 0}};
    vector<vector<bool>> covered(screen.size(), vector<bool>(screen[0].size()));
    covered[0][0] = covered[0][1] = true;
    bool head_first = true;
    auto from_head = [&](size_t i) { return worm[head_first ? i : worm.size() - 1 - i]; };
    int bumps = 0;
    for (char press : presses) {
        if (press == 'S') {
            head_first = !head_first;
            continue;
        }
        Cell tail = from_head(worm.size() - 1);
        auto [r, c] = aim(from_head(0), from_head(1), press);
        bool inside = r >= 0 && r < ssize(screen) && c >= 0 && c < ssize(screen[0]);
        bool on_tail = r == tail.row && c == tail.column;
        if (!inside || screen[r][c] == Tile::wall || (covered[r][c] && !on_tail)) {
            bumps++;
            continue;
        }
        if (screen[r][c] == Tile::berry) {
            screen[r][c] = Tile::empty;
        } else {
            // The tail leaves first, because the head may take its cell.
            covered[tail.row][tail.column] = false;
            if (head_first) {
                worm.pop_back();
            } else {
                worm.pop_front();
            }
        }
        covered[r][c] = true;
        if (head_first) {
            worm.push_front({r, c});
        } else {
            worm.push_back({r, c});
        }
    }
    return {bumps, static_cast<int>(worm.size()), from_head(0), from_head(worm.size() - 1)};
}
