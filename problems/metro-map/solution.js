// Depth-first search with a hash map from each node to its copy. Store a copy before visiting the
// neighbours, so that a cycle finds it and stops. O(n + m) time; O(n + m) space.

/** A node of a graph. */
class Node {
  /**
   * @param {number} [val]
   * @param {Node[]} [neighbors]
   */
  constructor(val = 0, neighbors = []) {
    this.val = val;
    this.neighbors = neighbors;
  }
}

function solve(station) {
  const copies = new Map();

  function copyOf(node) {
    if (copies.has(node)) return copies.get(node);
    const copy = new Node(node.val);
    copies.set(node, copy);
    for (const neighbor of node.neighbors) copy.neighbors.push(copyOf(neighbor));
    return copy;
  }

  return station === null ? null : copyOf(station);
}
