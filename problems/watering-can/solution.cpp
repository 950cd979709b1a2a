// Spiral traversal with four shrinking bounds. The pots that are left always form a rectangle:
// walk one of its sides, and move that bound inwards.
// O(rows * columns) time; O(rows * columns) space.
#include <bits/stdc++.h>
using namespace std;

/// `(row, column)`, counted from 0 at the top left.
struct Cell {
    int row;
    int column;
};

vector<Cell> spiral(int rows, int columns) {
    vector<Cell> order;
    int top = 0, bottom = rows - 1, left = 0, right = columns - 1;
    while (top <= bottom && left <= right) {
        for (int c = left; c <= right; c++) order.push_back({top, c});
        top++;
        for (int r = top; r <= bottom; r++) order.push_back({r, right});
        right--;
        // Do not walk back along a single row or column.
        if (top > bottom || left > right) break;
        for (int c = right; c >= left; c--) order.push_back({bottom, c});
        bottom--;
        for (int r = bottom; r >= top; r--) order.push_back({r, left});
        left++;
    }
    return order;
}

vector<Cell> solve(const vector<vector<int>>& needs, int capacity) {
    int rows = static_cast<int>(needs.size()), columns = static_cast<int>(needs[0].size());
    vector<Cell> refills;
    int water = capacity;
    for (Cell pot : spiral(rows, columns)) {
        int need = needs[pot.row][pot.column];
        if (water < need) {
            refills.push_back(pot);
            water = capacity;
        }
        water -= need;
    }
    return refills;
}
