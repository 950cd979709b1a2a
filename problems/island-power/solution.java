// Minimum spanning tree, by Kruskal's algorithm with a union-find. Add one extra node, a mainland
// that has power: a turbine is then a cable from its island to the mainland.
// O((n + m) log(n + m)) time for n islands and m cables; O(n + m) space.

import java.util.*;

/** A cable for sale, between islands `a` and `b`. Islands are counted from 0. */
record Cable(int a, int b, long price) {}

class Solution {
    public long solve(long[] turbines, Cable[] cables) {
        int mainland = turbines.length;
        List<Cable> offers = new ArrayList<>(Arrays.asList(cables));
        for (int island = 0; island < mainland; island++) {
            offers.add(new Cable(island, mainland, turbines[island]));
        }
        offers.sort(Comparator.comparingLong(Cable::price));

        UnionFind groups = new UnionFind(mainland + 1);
        long total = 0;
        for (Cable cable : offers) {
            if (groups.join(cable.a(), cable.b())) {
                total += cable.price();
            }
        }
        return total;
    }
}

class UnionFind {
    private final int[] parent;
    private final int[] size;

    UnionFind(int count) {
        parent = new int[count];
        size = new int[count];
        Arrays.setAll(parent, node -> node);
        Arrays.fill(size, 1);
    }

    int find(int node) {
        if (parent[node] != node) {
            parent[node] = find(parent[node]);
        }
        return parent[node];
    }

    // Returns false if a and b were in one group already.
    boolean join(int a, int b) {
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
