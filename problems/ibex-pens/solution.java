// Two-colouring (a bipartite check) by breadth-first search. Each connected group can be split
// into two sides in at most one way, so move the smaller side of each group.
// O(n + m) time and space, for n animals and m pairs.

import java.util.*;

/** Two different animals that must not share a pen. */
record Rivals(int a, int b) {}

class Solution {
    public Integer solve(int animals, Rivals[] rivals) {
        List<List<Integer>> graph = new ArrayList<>();
        for (int i = 0; i < animals; i++) {
            graph.add(new ArrayList<>());
        }
        for (Rivals pair : rivals) {
            graph.get(pair.a()).add(pair.b());
            graph.get(pair.b()).add(pair.a());
        }
        int[] side = new int[animals];
        Arrays.fill(side, -1);
        int moved = 0;
        for (int start = 0; start < animals; start++) {
            if (side[start] != -1) {
                continue;
            }
            int[] count = new int[2];
            Queue<Integer> queue = new ArrayDeque<>();
            side[start] = 0;
            queue.add(start);
            while (!queue.isEmpty()) {
                int animal = queue.remove();
                count[side[animal]]++;
                for (int rival : graph.get(animal)) {
                    if (side[rival] == -1) {
                        side[rival] = 1 - side[animal];
                        queue.add(rival);
                    } else if (side[rival] == side[animal]) {
                        return null;
                    }
                }
            }
            moved += Math.min(count[0], count[1]);
        }
        return moved;
    }
}
