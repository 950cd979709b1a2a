// Two pointers, from both ends. The shorter pole cannot hold a larger banner with any nearer pole,
// so move past it. O(n) time; O(1) space.

class Solution {
    public long solve(long[] heights) {
        long best = 0;
        int left = 0;
        int right = heights.length - 1;
        while (left < right) {
            best = Math.max(best, (right - left) * Math.min(heights[left], heights[right]));
            if (heights[left] < heights[right]) {
                left++;
            } else {
                right--;
            }
        }
        return best;
    }
}
