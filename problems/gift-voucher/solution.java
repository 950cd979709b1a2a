// One pass with a hash map from each price to its first index. Look for the missing price before
// storing the current one, so that no item pairs with itself. O(n) time; O(n) space.

import java.util.*;

/** Two items, by their indices on the shelf, counted from 0. */
record Pair(int earlier, int later) {}

class Solution {
    public Pair solve(long[] prices, long voucher) {
        Map<Long, Integer> firstIndex = new HashMap<>();
        for (int later = 0; later < prices.length; later++) {
            Integer earlier = firstIndex.get(voucher - prices[later]);
            if (earlier != null) {
                return new Pair(earlier, later);
            }
            firstIndex.putIfAbsent(prices[later], later);
        }
        return null;
    }
}
