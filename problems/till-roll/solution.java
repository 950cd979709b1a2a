// Prefix sums with a hash map: a run that ends here adds up to the gap if the prefix sum before
// it is `prefix - gap`. So count how often each prefix sum has appeared. O(n) time; O(n) space.

import java.util.*;

class Solution {
    public long solve(long[] amounts, long gap) {
        Map<Long, Integer> seen = new HashMap<>();
        seen.put(0L, 1); // The empty prefix, for runs that start at index 0.
        long prefix = 0;
        long runs = 0;
        for (long amount : amounts) {
            prefix += amount;
            runs += seen.getOrDefault(prefix - gap, 0);
            seen.merge(prefix, 1, Integer::sum);
        }
        return runs;
    }
}
