// Union-find, with union by size and path compression: the ports start in one set, because the sea
// joins them. A proposal is refused if its towns are already in the same set.
// Almost O(n + m) time for n towns and m proposals; O(n) space besides the result.

import java.util.*;

/** A proposed canal between two different towns. */
record Canal(int a, int b) {}

class Solution {
    private static class UnionFind {
        private final int[] parent;
        private final int[] size;

        UnionFind(int n) {
            parent = new int[n];
            size = new int[n];
            Arrays.setAll(parent, town -> town);
            Arrays.fill(size, 1);
        }

        int find(int town) {
            while (parent[town] != town) {
                parent[town] = parent[parent[town]]; // Halve the path for later calls.
                town = parent[town];
            }
            return town;
        }

        // Returns false if the two towns were already in one set.
        boolean union(int a, int b) {
            int rootA = find(a);
            int rootB = find(b);
            if (rootA == rootB) {
                return false;
            }
            int small = size[rootA] < size[rootB] ? rootA : rootB;
            int large = small == rootA ? rootB : rootA;
            parent[small] = large;
            size[large] += size[small];
            return true;
        }
    }

    public int[] solve(int towns, int[] ports, Canal[] proposals) {
        UnionFind groups = new UnionFind(towns);
        for (int port : ports) {
            groups.union(ports[0], port);
        }
        List<Integer> refused = new ArrayList<>();
        for (int i = 0; i < proposals.length; i++) {
            if (!groups.union(proposals[i].a(), proposals[i].b())) {
                refused.add(i);
            }
        }
        return refused.stream().mapToInt(Integer::intValue).toArray();
    }
}
