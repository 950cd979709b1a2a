// Greedy, with a restart: if she cannot leave camp i, no camp from her start to i works, because
// starting there with an empty bottle never gives her more water. So try again from i + 1.
// She goes round at most twice. O(n) time; O(1) space.

/**
 * A camp, and the walk from it to the next camp.
 *
 * @param supply The most water that she can take here.
 * @param need The water used on the way to the next camp.
 */
record Camp(long supply, long need) {}

class Solution {
    public Integer solve(Camp[] camps, long capacity) {
        int n = camps.length;
        int start = 0;
        long water = 0;
        for (int i = 0; start < n; i++) {
            Camp camp = camps[i % n];
            water = Math.min(water + camp.supply(), capacity) - camp.need();
            if (water < 0) {
                start = i + 1;
                water = 0;
            } else if (i - start + 1 == n) {
                return start;
            }
        }
        return null;
    }
}
