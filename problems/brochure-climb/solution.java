// One pass with a running minimum. The best start for a ride is the lowest post that is at least
// `gap` places before its end. Each step of the end allows one more start.
// O(n) time; O(1) space.

class Solution {
    public int solve(int[] heights, int gap) {
        int lowest = heights[0];
        int best = Integer.MIN_VALUE;
        for (int end = gap; end < heights.length; end++) {
            lowest = Math.min(lowest, heights[end - gap]);
            best = Math.max(best, heights[end] - lowest);
        }
        return best;
    }
}
