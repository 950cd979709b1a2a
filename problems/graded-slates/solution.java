// Hash set, as for the longest consecutive sequence. Count a roof only from its bottom, a length
// with no slate one step longer. Then each length is counted in just one roof.
// O(n) expected time; O(n) space.
import java.util.*;

/** A roof: the length of the slates in its bottom course, and its number of courses. */
record Roof(int bottom, int courses) {}

class Solution {
    public Roof solve(int[] lengths, int step) {
        Set<Integer> stock = new HashSet<>();
        for (int length : lengths) {
            stock.add(length);
        }
        Roof best = new Roof(0, 0);
        for (int bottom : stock) {
            if (stock.contains(bottom + step)) {
                continue;
            }
            int courses = 1;
            while (stock.contains(bottom - courses * step)) {
                courses++;
            }
            if (courses > best.courses() || (courses == best.courses() && bottom > best.bottom())) {
                best = new Roof(bottom, courses);
            }
        }
        return best;
    }
}
