import java.util.*;

record Span(int low, int high) {}

class Solution {
    static Span[] solve(Span[] ropes) {
        Arrays.sort(ropes, Comparator.comparingInt(Span::low));
        List<Span> stretches = new ArrayList<>();
        Span open = ropes[0];
        for (Span rope : ropes) {
            if (rope.low() > open.high()) {
                stretches.add(open);
                open = rope;
            } else if (rope.high() > open.high()) {
                open = new Span(open.low(), rope.high());
            }
        }
        stretches.add(open);
        return stretches.toArray(new Span[0]);
    }
}
