// Merge intervals in one pass: copy the sections before the added one, join those that overlap it,
// and copy the rest. O(n) time; O(1) space besides the result.

import java.util.*;

/** A part of the road, with both ends included. */
record Section(int start, int end) {}

class Solution {
    public Section[] solve(Section[] closed, Section added) {
        List<Section> result = new ArrayList<>();
        int next = 0;
        while (next < closed.length && closed[next].end() < added.start()) {
            result.add(closed[next++]);
        }

        int start = added.start();
        int end = added.end();
        while (next < closed.length && closed[next].start() <= end) {
            start = Math.min(start, closed[next].start());
            end = Math.max(end, closed[next].end());
            next++;
        }
        result.add(new Section(start, end));

        while (next < closed.length) {
            result.add(closed[next++]);
        }
        return result.toArray(Section[]::new);
    }
}
