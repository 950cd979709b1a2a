// Prefix sums and a monotonic deque. A lease earns totals[end] - totals[start], so each end wants
// the lowest total in its window of allowed starts. The deque holds starts whose totals rise
// from front to back, so the best start is at the front. O(n) time; O(n) space.

import java.util.*;

/** How many days a lease may last. Both bounds are allowed. */
record Terms(int shortest, int longest) {}

class Solution {
    public long solve(long[] profits, Terms terms) {
        int n = profits.length;
        long[] totals = new long[n + 1];
        for (int day = 0; day < n; day++) {
            totals[day + 1] = totals[day] + profits[day];
        }
        Deque<Integer> starts = new ArrayDeque<>();
        long best = Long.MIN_VALUE;
        for (int end = terms.shortest(); end <= n; end++) {
            int start = end - terms.shortest();
            while (!starts.isEmpty() && totals[starts.peekLast()] >= totals[start]) {
                starts.removeLast();
            }
            starts.addLast(start);
            if (end - starts.peekFirst() > terms.longest()) {
                starts.removeFirst();
            }
            best = Math.max(best, totals[end] - totals[starts.peekFirst()]);
        }
        return best;
    }
}
