// Dynamic programming over prefixes (word break). fewest[end] is the fewest presses for the first
// `end` letters. The last word has at most L = 20 letters, so look up each length in a hash set.
// O(n * L^2 + k * L) time for n letters and k stamps; O(n + k * L) space.

import java.util.*;

/**
 * The artist's work with the stamps.
 *
 * @param letters The length of the longest start of the motto that the stamps can spell exactly.
 * @param presses The fewest presses that spell exactly those letters.
 */
record Stamped(int letters, int presses) {}

class Solution {
    private static final int LONGEST = 20;
    private static final int UNREACHED = Integer.MAX_VALUE;

    public Stamped solve(String motto, String[] stamps) {
        Set<String> words = new HashSet<>(Arrays.asList(stamps));
        int[] fewest = new int[motto.length() + 1];
        Arrays.fill(fewest, UNREACHED);
        fewest[0] = 0;
        int letters = 0;
        for (int end = 1; end <= motto.length(); end++) {
            for (int start = Math.max(0, end - LONGEST); start < end; start++) {
                if (fewest[start] != UNREACHED && words.contains(motto.substring(start, end))) {
                    fewest[end] = Math.min(fewest[end], fewest[start] + 1);
                    letters = end;
                }
            }
        }
        return new Stamped(letters, fewest[letters]);
    }
}
