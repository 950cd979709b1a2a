// Dynamic programming on a grid: the count of a corner is the count above plus the count on the
// left. One row of the table is enough. O(r·c) time; O(c) space.

#include <bits/stdc++.h>
using namespace std;

long long solve(int rows, int columns) {
    vector<long long> ways(columns, 1);
    for (int row = 1; row < rows; row++) {
        for (int column = 1; column < columns; column++) {
            ways[column] += ways[column - 1];
        }
    }
    return ways.back();
}
