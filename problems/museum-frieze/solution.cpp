// Expand around each centre: a tile, or the gap between two tiles. Each pair of tiles that differ
// uses one spare, so grow the stretch until it needs too many spares or reaches an end.
// O(n^2) time; O(1) space.
#include <bits/stdc++.h>
using namespace std;

int expand(const string& tiles, int left, int right, int spares) {
    int count = 0;
    for (; left >= 0 && right < ssize(tiles); left--, right++) {
        if (tiles[left] != tiles[right]) {
            spares--;
        }
        if (spares < 0) {
            break;
        }
        count++;
    }
    return count;
}

int solve(const string& tiles, int spares) {
    int total = 0;
    for (int i = 0; i < ssize(tiles); i++) {
        total += expand(tiles, i, i, spares) + expand(tiles, i, i + 1, spares);
    }
    return total;
}
