// Build a tree from its preorder and inorder, by recursion. The next room of the diary is the root,
// and its place in the plan splits the other rooms into the two subtrees. Build the right subtree
// first, as the diary does. O(n) time; O(n) space.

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

function solve(diary, plan) {
  const place = new Map(plan.map((room, i) => [room, i]));
  let next = 0;
  function build(start, end) {
    if (start === end) return null;
    const root = new TreeNode(diary[next++]);
    const middle = place.get(root.val);
    root.right = build(middle + 1, end);
    root.left = build(start, middle);
    return root;
  }
  return build(0, plan.length);
}
