// Post-order depth-first search. Each call returns the drop of its subtree, so a piece can compare
// its two sides without walking them again. O(n) time; O(h) space for a tree of height h.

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

function solve(root, slack) {
  let uneven = 0;

  function drop(node) {
    if (node === null) {
      return 0;
    }
    const left = drop(node.left);
    const right = drop(node.right);
    if (Math.abs(left - right) > slack) {
      uneven++;
    }
    return node.val + Math.max(left, right);
  }

  drop(root);
  return uneven;
}
