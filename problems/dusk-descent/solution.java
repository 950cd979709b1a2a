// Top-down depth-first search: pass the daylight that remains down the tree, and count each leaf
// that is reached in time. O(n) time; O(h) space for a tree of height h.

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
    public int solve(TreeNode root, int daylight) {
        if (root == null) {
            return 0;
        }
        int remaining = daylight - root.val;
        if (root.left == null && root.right == null) {
            return remaining >= 0 ? 1 : 0;
        }
        return solve(root.left, remaining) + solve(root.right, remaining);
    }
}
