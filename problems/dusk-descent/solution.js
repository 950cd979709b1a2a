// Top-down depth-first search: pass the daylight that remains down the tree, and count each leaf
// that is reached in time. O(n) time; O(h) space for a tree of height h.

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

function solve(root, daylight) {
  if (root === null) return 0;
  const remaining = daylight - root.val;
  if (root.left === null && root.right === null) return remaining >= 0 ? 1 : 0;
  return solve(root.left, remaining) + solve(root.right, remaining);
}
