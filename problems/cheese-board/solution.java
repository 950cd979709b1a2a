// Sorting and two pointers: fix the cheapest cheese of the board. If it fits the budget with `low`
// and `high`, then every cheese between those two can take the place of `high` too.
// O(n^2) time; no space besides what the sort uses.

import java.util.*;

class Solution {
    public long solve(long[] prices, long budget) {
        Arrays.sort(prices);
        long boards = 0;
        for (int cheapest = 0; cheapest < prices.length; cheapest++) {
            int low = cheapest + 1;
            int high = prices.length - 1;
            while (low < high) {
                if (prices[cheapest] + prices[low] + prices[high] <= budget) {
                    boards += high - low;
                    low++;
                } else {
                    high--;
                }
            }
        }
        return boards;
    }
}
