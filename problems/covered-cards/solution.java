// Prefix and suffix products. The cards that show are a prefix and a suffix of the row, so each
// answer is one multiplication, and no division is needed. O(n) time; O(n) space.

class Solution {
    public long[] solve(long[] cards, int width, long spaces) {
        int n = cards.length;
        long[] prefix = new long[n + 1];
        prefix[0] = 1;
        for (int i = 0; i < n; i++) {
            prefix[i + 1] = prefix[i] * cards[i] % spaces;
        }
        long[] suffix = new long[n + 1];
        suffix[n] = 1;
        for (int i = n - 1; i >= 0; i--) {
            suffix[i] = suffix[i + 1] * cards[i] % spaces;
        }
        long[] positions = new long[n - width + 1];
        for (int i = 0; i + width <= n; i++) {
            positions[i] = prefix[i] * suffix[i + width] % spaces;
        }
        return positions;
    }
}
