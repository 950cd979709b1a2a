// A sliding window with no repeat in it. When the new song is already in the window, `left` jumps
// past its last index. O(n) time; O(n) space.

import java.util.*;

class Solution {
    public int solve(int[] songs) {
        Map<Integer, Integer> lastIndex = new HashMap<>();
        int left = 0;
        int best = 0;
        for (int right = 0; right < songs.length; right++) {
            left = Math.max(left, lastIndex.getOrDefault(songs[right], -1) + 1);
            lastIndex.put(songs[right], right);
            best = Math.max(best, right - left + 1);
        }
        return best;
    }
}
