// Monotonic stack (next greater element). The stack holds the days whose jars are not sold yet,
// with the cheapest on top. Each new price sells all the cheaper jars. O(n) time; O(n) space.

import java.util.*;

class Solution {
    public int[] solve(int[] prices) {
        int[] waits = new int[prices.length];
        Deque<Integer> stack = new ArrayDeque<>();
        for (int day = 0; day < prices.length; day++) {
            while (!stack.isEmpty() && prices[stack.peek()] < prices[day]) {
                int bought = stack.pop();
                waits[bought] = day - bought;
            }
            stack.push(day);
        }
        return waits;
    }
}
