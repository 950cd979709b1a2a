// Union-find, with union by size and path compression: the ports start in one set, because the sea
// joins them. A proposal is refused if its towns are already in the same set.
// Almost O(n + m) time for n towns and m proposals; O(n) space besides the result.

/**
 * A proposed canal between two different towns.
 * @typedef {Object} Canal
 * @property {number} a
 * @property {number} b
 */

class UnionFind {
  constructor(n) {
    this.parent = Array.from({ length: n }, (_, town) => town);
    this.size = new Array(n).fill(1);
  }

  find(town) {
    while (this.parent[town] !== town) {
      this.parent[town] = this.parent[this.parent[town]]; // Halve the path for later calls.
      town = this.parent[town];
    }
    return town;
  }

  // Returns false if the two towns were already in one set.
  union(a, b) {
    a = this.find(a);
    b = this.find(b);
    if (a === b) return false;
    if (this.size[a] < this.size[b]) [a, b] = [b, a];
    this.parent[b] = a;
    this.size[a] += this.size[b];
    return true;
  }
}

function solve(towns, ports, proposals) {
  const groups = new UnionFind(towns);
  for (const port of ports) groups.union(ports[0], port);
  const refused = [];
  for (const [i, { a, b }] of proposals.entries()) {
    if (!groups.union(a, b)) refused.push(i);
  }
  return refused;
}
