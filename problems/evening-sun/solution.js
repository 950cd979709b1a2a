// Breadth-first search. Keep each level from left to right, and take its last node.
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
  const view = [];
  let level = root === null ? [] : [root];
  while (level.length > 0) {
    view.push(level.at(-1).val);
    level = level.flatMap((node) => [node.left, node.right]).filter((child) => child !== null);
  }
  return view;
}
