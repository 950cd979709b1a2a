// Depth-first search with bounds. Each label must lie strictly between a low and a high bound set
// by its ancestors. The first bounds are outside the 32-bit range, so any label fits at the root.
// O(n) time; O(h) space for a tree of height h.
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
    public boolean solve(TreeNode root) {
        return within(root, Long.MIN_VALUE, Long.MAX_VALUE);
    }

    private boolean within(TreeNode node, long low, long high) {
        if (node == null) {
            return true;
        }
        if (node.val <= low || node.val >= high) {
            return false;
        }
        return within(node.left, low, node.val) && within(node.right, node.val, high);
    }
}
