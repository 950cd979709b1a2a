// Sliding window with a count for each kind of soup. Grow the window on the right, and shrink it
// on the left while it holds more kinds than there are pots.
// O(n) expected time; O(pots) space.
import java.util.*;

class Solution {
    public int solve(int[] orders, int pots) {
        Map<Integer, Integer> counts = new HashMap<>();
        int best = 0;
        int left = 0;
        for (int right = 0; right < orders.length; right++) {
            counts.merge(orders[right], 1, Integer::sum);
            while (counts.size() > pots) {
                if (counts.merge(orders[left], -1, Integer::sum) == 0) {
                    counts.remove(orders[left]);
                }
                left++;
            }
            best = Math.max(best, right - left + 1);
        }
        return best;
    }
}
