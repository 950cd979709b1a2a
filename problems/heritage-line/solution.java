// Tree DP, by depth-first search in postorder. A node returns its descent: the best path down
// from it, or 0 if that makes a loss. The best line whose top is the node joins the descents of
// its two children. O(n) time; O(h) space for a tree of height h.

class TreeNode {
    int val;
    TreeNode left;
    TreeNode right;

    TreeNode() {}
    TreeNode(int val) { this.val = val; }
    TreeNode(int val, TreeNode left, TreeNode right) {
        this.val = val;
        this.left = left;
        this.right = right;
    }
}

class Solution {
    private long best;

    public long solve(TreeNode root) {
        best = root.val;
        descent(root);
        return best;
    }

    private long descent(TreeNode node) {
        if (node == null) {
            return 0;
        }
        long left = descent(node.left);
        long right = descent(node.right);
        best = Math.max(best, left + node.val + right);
        return Math.max(0, node.val + Math.max(left, right));
    }
}
