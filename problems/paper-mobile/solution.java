// Post-order depth-first search. Each call returns the drop of its subtree, so a piece can compare
// its two sides without walking them again. O(n) time; O(h) space for a tree of height h.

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
    private int uneven;

    public int solve(TreeNode root, int slack) {
        uneven = 0;
        drop(root, slack);
        return uneven;
    }

    private int drop(TreeNode node, int slack) {
        if (node == null) {
            return 0;
        }
        int left = drop(node.left, slack);
        int right = drop(node.right, slack);
        if (Math.abs(left - right) > slack) {
            uneven++;
        }
        return node.val + Math.max(left, right);
    }
}
