// Group by a canonical key in a hash map. Two rollers are alike exactly when their smallest
// rotations are equal. O(n * k^2) time for n rollers of k letters; O(n * k) space.

import java.util.*;

class Solution {
    public int[][] solve(String[] rollers) {
        // A LinkedHashMap keeps the drawers in order of their first indices.
        Map<String, List<Integer>> drawers = new LinkedHashMap<>();
        for (int i = 0; i < rollers.length; i++) {
            drawers.computeIfAbsent(smallestRotation(rollers[i]), key -> new ArrayList<>()).add(i);
        }
        return drawers.values().stream()
                .map(drawer -> drawer.stream().mapToInt(Integer::intValue).toArray())
                .toArray(int[][]::new);
    }

    private String smallestRotation(String roller) {
        String smallest = roller;
        for (int cut = 1; cut < roller.length(); cut++) {
            String rotation = roller.substring(cut) + roller.substring(0, cut);
            if (rotation.compareTo(smallest) < 0) smallest = rotation;
        }
        return smallest;
    }
}
