// Invert a binary tree by recursion: mirror both subtrees, and put each on the other side.
// O(n) time; O(h) space for the call stack, where h is the tree's height.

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
    public TreeNode solve(TreeNode root) {
        if (root == null) {
            return null;
        }
        TreeNode left = solve(root.left);
        TreeNode right = solve(root.right);
        root.left = right;
        root.right = left;
        return root;
    }
}
