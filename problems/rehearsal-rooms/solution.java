// Sweep line with a min-heap of the times at which the rooms are ready. Go in order of start,
// and open a new room only if even the earliest room is not ready. O(n log n) time; O(n) space.

import java.util.*;

/** A rehearsal's times, in minutes. It starts before it ends. */
record Rehearsal(int start, int end) {}

class Solution {
    public int solve(Rehearsal[] rehearsals, int clearing) {
        Arrays.sort(rehearsals, Comparator.comparingInt(Rehearsal::start));
        PriorityQueue<Integer> readyAt = new PriorityQueue<>();
        for (Rehearsal rehearsal : rehearsals) {
            if (!readyAt.isEmpty() && readyAt.peek() <= rehearsal.start()) {
                readyAt.poll();
            }
            readyAt.add(rehearsal.end() + clearing);
        }
        return readyAt.size();
    }
}
