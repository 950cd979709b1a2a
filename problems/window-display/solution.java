// Frequency map, then bucket sort: no count is above n, so a count can be an index.
// Filling the buckets from the newest loan back breaks the ties.
// O(n) time on average; O(n) space.

import java.util.*;

class Solution {
    public int[] solve(int[] loans, int stands) {
        // A LinkedHashMap keeps its keys in the order in which they were first added.
        Map<Integer, Integer> counts = new LinkedHashMap<>();
        for (int i = loans.length - 1; i >= 0; i--) {
            counts.merge(loans[i], 1, Integer::sum);
        }
        List<List<Integer>> buckets = new ArrayList<>();
        for (int count = 0; count <= loans.length; count++) {
            buckets.add(new ArrayList<>());
        }
        counts.forEach((title, count) -> buckets.get(count).add(title));

        List<Integer> ranked = new ArrayList<>();
        for (int count = loans.length; count > 0; count--) {
            ranked.addAll(buckets.get(count));
        }
        return ranked.stream().limit(stands).mapToInt(Integer::intValue).toArray();
    }
}
