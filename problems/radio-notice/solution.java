// Greedy, with intervals sorted by their end: if a listener has heard no reading yet, read at
// their last minute. No later minute reaches them, and no earlier one reaches more of the others.
// O(n log n) time; O(n) space.

import java.util.*;

/** The minutes for which a listener is listening, with both ends included. */
record Listener(int first, int last) {}

class Solution {
    public int[] solve(Listener[] listeners) {
        Arrays.sort(listeners, Comparator.comparingInt(Listener::last));
        List<Integer> readings = new ArrayList<>();
        int latest = -1;
        for (Listener listener : listeners) {
            if (listener.first() > latest) {
                latest = listener.last();
                readings.add(latest);
            }
        }
        return readings.stream().mapToInt(Integer::intValue).toArray();
    }
}
