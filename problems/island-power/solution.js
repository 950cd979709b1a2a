// Minimum spanning tree, by Kruskal's algorithm with a union-find. Add one extra node, a mainland
// that has power: a turbine is then a cable from its island to the mainland.
// O((n + m) log(n + m)) time for n islands and m cables; O(n + m) space.

/**
 * A cable for sale, between islands `a` and `b`. Islands are counted from 0.
 * @typedef {Object} Cable
 * @property {number} a
 * @property {number} b
 * @property {number} price
 */

function solve(turbines, cables) {
  const mainland = turbines.length;
  const offers = cables.concat(turbines.map((price, a) => ({ a, b: mainland, price })));
  offers.sort((x, y) => x.price - y.price);

  const groups = new UnionFind(mainland + 1);
  let total = 0;
  for (const { a, b, price } of offers) {
    if (groups.join(a, b)) {
      total += price;
    }
  }
  return total;
}

class UnionFind {
  constructor(count) {
    this.parent = Array.from({ length: count }, (_, node) => node);
    this.size = new Array(count).fill(1);
  }

  find(node) {
    if (this.parent[node] !== node) {
      this.parent[node] = this.find(this.parent[node]);
    }
    return this.parent[node];
  }

  // Returns false if a and b were in one group already.
  join(a, b) {
    let small = this.find(a);
    let large = this.find(b);
    if (small === large) {
      return false;
    }
    if (this.size[small] > this.size[large]) {
      [small, large] = [large, small];
    }
    this.parent[small] = large;
    this.size[large] += this.size[small];
    return true;
  }
}
