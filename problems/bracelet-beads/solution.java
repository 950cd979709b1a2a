// Sliding window of fixed size, with counts. lacking[c] is how many more beads of colour c the
// window needs; below 0, it has extra ones. A step changes at most two counts, so update the
// number of beads to buy, and never count it again. O(n) time; O(n) space.

import java.util.*;

class Solution {
    public int[] solve(int[] strand, int[] design, int allowance) {
        Map<Integer, Integer> lacking = new HashMap<>();
        for (int colour : design) {
            lacking.merge(colour, 1, Integer::sum);
        }
        int toBuy = design.length;
        List<Integer> starts = new ArrayList<>();
        for (int right = 0; right < strand.length; right++) {
            // merge returns the new count.
            if (lacking.merge(strand[right], -1, Integer::sum) >= 0) {
                toBuy--;
            }
            int left = right - design.length + 1;
            if (left < 0) {
                continue;
            }
            if (toBuy <= allowance) {
                starts.add(left);
            }
            if (lacking.merge(strand[left], 1, Integer::sum) > 0) {
                toBuy++;
            }
        }
        return starts.stream().mapToInt(Integer::intValue).toArray();
    }
}
