/** Reads and writes binary trees, level by level. Appended to a driver whose signature has one. */
final class WhetstoneTrees {
    static TreeNode read(whetstone.Wire wire) {
        TreeNode[] nodes = new TreeNode[wire.readInt()];
        if (nodes.length == 0) return null;
        nodes[0] = new TreeNode(0);
        int created = 1;
        for (TreeNode node : nodes) {
            node.val = wire.readInt();
            int children = wire.readInt();
            if ((children & 1) != 0) node.left = nodes[created++] = new TreeNode(0);
            if ((children & 2) != 0) node.right = nodes[created++] = new TreeNode(0);
        }
        return nodes[0];
    }

    static void write(whetstone.Wire wire, TreeNode root) {
        var nodes = new java.util.ArrayList<TreeNode>();
        var seen = new java.util.IdentityHashMap<TreeNode, TreeNode>();
        if (root != null) nodes.add(root);
        for (int index = 0; index < nodes.size(); index++) {
            TreeNode node = nodes.get(index);
            if (seen.put(node, node) != null) {
                throw whetstone.Wire.invalidResult("a tree that reaches a node twice");
            }
            if (node.left != null) nodes.add(node.left);
            if (node.right != null) nodes.add(node.right);
        }
        wire.writeLong(nodes.size());
        for (TreeNode node : nodes) {
            wire.writeLong(node.val);
            wire.writeLong((node.left != null ? 1 : 0) + (node.right != null ? 2 : 0));
        }
    }
}
