// Breadth-first search, level by level (zigzag order). Always keep the nodes from left to right,
// and write the weights of every odd level in reverse.
// O(n) time; O(w) space besides the result, where w is the size of the widest level.

/** A node of a binary tree. */
class TreeNode {
  /**
   * @param {number} [val]
   * @param {TreeNode | null} [left]
   * @param {TreeNode | null} [right]
   */
  constructor(val = 0, left = null, right = null) {
    this.val = val;
    this.left = left;
    this.right = right;
  }
}

function solve(root) {
  const picked = [];
  let level = root === null ? [] : [root];
  while (level.length > 0) {
    const weights = level.map((node) => node.val);
    if (picked.length % 2 === 1) {
      weights.reverse();
    }
    picked.push(weights);
    level = level.flatMap((node) => [node.left, node.right]).filter((child) => child !== null);
  }
  return picked;
}
