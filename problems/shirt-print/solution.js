// Invert a binary tree by recursion: mirror both subtrees, and put each on the other side.
// O(n) time; O(h) space for the call stack, where h is the tree's height.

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
  if (root === null) {
    return null;
  }
  const left = solve(root.left);
  const right = solve(root.right);
  root.left = right;
  root.right = left;
  return root;
}
