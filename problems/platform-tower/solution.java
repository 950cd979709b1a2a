// Sort by width, then find the longest increasing subsequence of depths with binary search.
// Equal widths are sorted deepest first, so that no two of them can be in one tower.
// O(n log n) time; O(n) space.
import java.util.*;

/** A platform, which cannot be turned. */
record Platform(int width, int depth) {}

class Solution {
    public int solve(Platform[] platforms) {
        Arrays.sort(platforms, (a, b) -> a.width() != b.width()
                ? Integer.compare(a.width(), b.width())
                : Integer.compare(b.depth(), a.depth()));
        // bases[i] is the least depth at the bottom of a tower of i + 1 platforms.
        int[] bases = new int[platforms.length];
        int height = 0;
        for (Platform platform : platforms) {
            int i = Arrays.binarySearch(bases, 0, height, platform.depth());
            if (i < 0) {
                i = -i - 1; // Not found: this is the place where it belongs.
            }
            bases[i] = platform.depth();
            height = Math.max(height, i + 1);
        }
        return height;
    }
}
