// Merge intervals. After sorting by the low mark, each rope either joins the last stretch or
// starts a new one. O(n log n) time; O(n) space.

import java.util.*;

/** A part of the route, with both ends included: a rope, or a stretch. */
record Span(int low, int high) {}

class Solution {
    public Span[] solve(Span[] ropes) {
        Arrays.sort(ropes, Comparator.comparingInt(Span::low));
        List<Span> stretches = new ArrayList<>();
        Span current = ropes[0];
        for (Span rope : ropes) {
            if (rope.low() <= current.high()) {
                current = new Span(current.low(), Math.max(current.high(), rope.high()));
            } else {
                stretches.add(current);
                current = rope;
            }
        }
        stretches.add(current);
        return stretches.toArray(Span[]::new);
    }
}
