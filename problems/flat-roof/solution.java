// Two pointers from both ends of each part between drains. Water stands at the lower of the
// highest walls on its two sides, so always move the side whose wall is lower so far.
// O(n) time; O(1) space.

class Solution {
    public long solve(long[] heights, int[] drains) {
        long water = 0;
        int prev = 0;
        for (int drain : drains) {
            water += waterBetween(heights, prev, drain);
            prev = drain;
        }
        return water + waterBetween(heights, prev, heights.length - 1);
    }

    private long waterBetween(long[] heights, int left, int right) {
        long leftWall = heights[left];
        long rightWall = heights[right];
        long water = 0;
        while (left + 1 < right) {
            if (leftWall <= rightWall) {
                left++;
                leftWall = Math.max(leftWall, heights[left]);
                water += leftWall - heights[left];
            } else {
                right--;
                rightWall = Math.max(rightWall, heights[right]);
                water += rightWall - heights[right];
            }
        }
        return water;
    }
}
