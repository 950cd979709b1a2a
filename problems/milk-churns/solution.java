// Dynamic programming (coin change). fewest[t] is the fewest churns that hold exactly t litres.
// Go up through the totals, and stop at the first possible one that is at least the order.
// O(n * m) time and O(m) space, for n sizes; m is less than the order plus the smallest size.

import java.util.*;

/**
 * What the farm sends.
 *
 * @param litres The least total that full churns can make, and that is at least the order.
 * @param churns The fewest churns that hold exactly that total.
 */
record Delivery(int litres, int churns) {}

class Solution {
    private static final int IMPOSSIBLE = 1_000_000_000;

    public Delivery solve(int[] sizes, int order) {
        List<Integer> fewest = new ArrayList<>(List.of(0));
        int total = 0;
        while (total < order || fewest.get(total) == IMPOSSIBLE) {
            total++;
            int best = IMPOSSIBLE;
            for (int size : sizes) {
                if (size <= total) {
                    best = Math.min(best, fewest.get(total - size) + 1);
                }
            }
            fewest.add(best);
        }
        return new Delivery(total, fewest.get(total));
    }
}
