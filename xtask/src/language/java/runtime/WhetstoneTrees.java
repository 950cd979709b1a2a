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
        if (root != null) {
            requireFinite(root);
            nodes.add(root);
        }
        for (int index = 0; index < nodes.size(); index++) {
            TreeNode node = nodes.get(index);
            if (node.left != null) nodes.add(node.left);
            if (node.right != null) nodes.add(node.right);
        }
        wire.writeLong(nodes.size());
        for (TreeNode node : nodes) {
            wire.writeLong(node.val);
            wire.writeLong((node.left != null ? 1 : 0) + (node.right != null ? 2 : 0));
        }
    }

    /** Brent's cycle detection on each path: `mark` is its node at the last power of two. */
    private static void requireFinite(TreeNode root) {
        record Step(TreeNode node, TreeNode mark, int depth) {}
        var steps = new java.util.ArrayDeque<Step>();
        steps.push(new Step(root, null, 1));
        for (int count = 1; !steps.isEmpty(); count++) {
            Step step = steps.pop();
            TreeNode node = step.node();
            if (node == step.mark()) throw whetstone.Wire.invalidResult("a tree with a cycle");
            if (count > 5_000_000) throw whetstone.Wire.invalidResult("a tree of over 5,000,000 nodes");
            TreeNode mark = java.lang.Integer.bitCount(step.depth()) == 1 ? node : step.mark();
            if (node.left != null) steps.push(new Step(node.left, mark, step.depth() + 1));
            if (node.right != null) steps.push(new Step(node.right, mark, step.depth() + 1));
        }
    }
}
