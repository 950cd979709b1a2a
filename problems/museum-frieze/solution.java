// Expand around each centre: a tile, or the gap between two tiles. Each pair of tiles that differ
// uses one spare, so grow the stretch until it needs too many spares or reaches an end.
// O(n^2) time; O(1) space.
class Solution {
    public int solve(String tiles, int spares) {
        int total = 0;
        for (int i = 0; i < tiles.length(); i++) {
            total += expand(tiles, i, i, spares) + expand(tiles, i, i + 1, spares);
        }
        return total;
    }

    private int expand(String tiles, int left, int right, int spares) {
        int count = 0;
        for (; left >= 0 && right < tiles.length(); left--, right++) {
            if (tiles.charAt(left) != tiles.charAt(right)) {
                spares--;
            }
            if (spares < 0) {
                break;
            }
            count++;
        }
        return count;
    }
}
