// Tree DP, by depth-first search in postorder. A node returns its descent: the best path down
// from it, or 0 if that makes a loss. The best line whose top is the node joins the descents of
// its two children. O(n) time; O(h) space for a tree of height h.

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
  let best = root.val;

  function descent(node) {
    if (node === null) return 0;
    const left = descent(node.left);
    const right = descent(node.right);
    best = Math.max(best, left + node.val + right);
    return Math.max(0, node.val + Math.max(left, right));
  }

  descent(root);
  return best;
}
