// Depth-first search with bounds. Each label must lie strictly between a low and a high bound set
// by its ancestors. The first bounds are outside the 32-bit range, so any label fits at the root.
// O(n) time; O(h) space for a tree of height h.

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

function within(node, low, high) {
  if (node === null) {
    return true;
  }
  if (node.val <= low || node.val >= high) {
    return false;
  }
  return within(node.left, low, node.val) && within(node.right, node.val, high);
}

function solve(root) {
  return within(root, -Infinity, Infinity);
}
