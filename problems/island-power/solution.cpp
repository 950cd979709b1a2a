// Minimum spanning tree, by Kruskal's algorithm with a union-find. Add one extra node, a mainland
// that has power: a turbine is then a cable from its island to the mainland.
// O((n + m) log(n + m)) time for n islands and m cables; O(n + m) space.

#include <bits/stdc++.h>
using namespace std;

/// A cable for sale, between islands `a` and `b`. Islands are counted from 0.
struct Cable {
    int a;
    int b;
    long long price;
};

class UnionFind {
public:
    explicit UnionFind(int count) : parent(count), size(count, 1) {
        iota(parent.begin(), parent.end(), 0);
    }

    int find(int node) {
        if (parent[node] != node) {
            parent[node] = find(parent[node]);
        }
        return parent[node];
    }

    // Returns false if a and b were in one group already.
    bool join(int a, int b) {
        int small = find(a);
        int large = find(b);
        if (small == large) {
            return false;
        }
        if (size[small] > size[large]) {
            swap(small, large);
        }
        parent[small] = large;
        size[large] += size[small];
        return true;
    }

private:
    vector<int> parent;
    vector<int> size;
};

long long solve(const vector<long long>& turbines, const vector<Cable>& cables) {
    int mainland = static_cast<int>(turbines.size());
    vector<Cable> offers = cables;
    for (int island = 0; island < mainland; island++) {
        offers.push_back({island, mainland, turbines[island]});
    }
    ranges::sort(offers, {}, &Cable::price);

    UnionFind groups(mainland + 1);
    long long total = 0;
    for (const Cable& cable : offers) {
        if (groups.join(cable.a, cable.b)) {
            total += cable.price;
        }
    }
    return total;
}
