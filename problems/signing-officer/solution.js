// Lowest common ancestor by depth-first search. A sailor signs for their subtree if they are named,
// or if both sides hold a named sailor. If not, the answer of the only such side passes up.
// O(n + k) expected time for k names; O(h + k) space for a tree of height h.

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

function solve(root, named) {
  const badges = new Set(named);

  function signer(node) {
    if (node === null) {
      return null;
    }
    if (badges.has(node.val)) {
      return node.val;
    }
    const left = signer(node.left);
    const right = signer(node.right);
    if (left !== null && right !== null) {
      return node.val;
    }
    return left ?? right;
  }

  return signer(root);
}
