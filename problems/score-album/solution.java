// Dynamic programming: the longest increasing subsequence that ends at an index extends the best
// one that ends at an earlier, smaller score. O(n²) time; O(n) space.

class Solution {
    public int solve(int[] scores) {
        int[] endingAt = new int[scores.length];
        int longest = 0;
        for (int last = 0; last < scores.length; last++) {
            endingAt[last] = 1;
            for (int prev = 0; prev < last; prev++) {
                if (scores[prev] < scores[last]) {
                    endingAt[last] = Math.max(endingAt[last], endingAt[prev] + 1);
                }
            }
            longest = Math.max(longest, endingAt[last]);
        }
        return longest;
    }
}
