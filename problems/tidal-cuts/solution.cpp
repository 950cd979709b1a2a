// Union-find, with union by size and path compression: the ports start in one set, because the sea
// joins them. A proposal is refused if its towns are already in the same set.
// Almost O(n + m) time for n towns and m proposals; O(n) space besides the result.

#include <bits/stdc++.h>
using namespace std;

/// A proposed canal between two different towns.
struct Canal {
    int a;
    int b;
};

struct UnionFind {
    vector<int> parent;
    vector<int> size;

    explicit UnionFind(int n) : parent(n), size(n, 1) { iota(parent.begin(), parent.end(), 0); }

    int find(int town) {
        while (parent[town] != town) {
            parent[town] = parent[parent[town]];  // Halve the path for later calls.
            town = parent[town];
        }
        return town;
    }

    // Returns false if the two towns were already in one set.
    bool unite(int a, int b) {
        a = find(a);
        b = find(b);
        if (a == b) return false;
        if (size[a] < size[b]) swap(a, b);
        parent[b] = a;
        size[a] += size[b];
        return true;
    }
};

vector<int> solve(int towns, const vector<int>& ports, const vector<Canal>& proposals) {
    UnionFind groups(towns);
    for (int port : ports) groups.unite(ports[0], port);
    vector<int> refused;
    for (int i = 0; i < ssize(proposals); i++) {
        if (!groups.unite(proposals[i].a, proposals[i].b)) refused.push_back(i);
    }
    return refused;
}
