// Two heaps: a max-heap holds the lower half of the readings, and a min-heap holds the upper half.
// The lower half has the same size or one more, so its top is the typical reading. To keep the
// halves in order, a reading enters the half that must not grow, whose top then moves across.
// O(n log n) time; O(n) space.

import java.util.*;

class Solution {
    public int[] solve(int[] readings) {
        PriorityQueue<Integer> lower = new PriorityQueue<>(Comparator.reverseOrder());
        PriorityQueue<Integer> upper = new PriorityQueue<>();
        int[] shown = new int[readings.length];
        for (int i = 0; i < readings.length; i++) {
            if (lower.size() == upper.size()) {
                upper.add(readings[i]);
                lower.add(upper.poll());
            } else {
                lower.add(readings[i]);
                upper.add(lower.poll());
            }
            shown[i] = lower.peek();
        }
        return shown;
    }
}
