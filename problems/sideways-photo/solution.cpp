// A rotation is two reflections: transpose the matrix, and then reverse each row. Both only swap
// pairs of cells. O(n²) time; O(1) space.

#include <bits/stdc++.h>
using namespace std;

void solve(vector<vector<int>>& photo) {
    for (int row = 0; row < ssize(photo); row++) {
        for (int column = row + 1; column < ssize(photo); column++) {
            swap(photo[row][column], photo[column][row]);
        }
    }
    for (auto& row : photo) reverse(row.begin(), row.end());
}
