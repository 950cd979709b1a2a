// Preorder traversal with a marker for each missing child. The reader is the same recursion as the
// writer: each call takes exactly its own items, and moves one shared position past them.
// O(n) time and O(n) space for each call.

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

class MenuCodec {
  serialize(root) {
    const items = [];
    function write(node) {
      if (node === null) {
        items.push("#");
        return;
      }
      items.push(node.val);
      write(node.left);
      write(node.right);
    }
    write(root);
    return items.join(",");
  }

  deserialize(text) {
    const items = text.split(",");
    let position = 0;
    function read() {
      const item = items[position++];
      if (item === "#") {
        return null;
      }
      const node = new TreeNode(Number(item));
      node.left = read();
      node.right = read();
      return node;
    }
    return read();
  }
}
