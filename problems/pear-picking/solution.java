// Breadth-first search, level by level (zigzag order). Always keep the nodes from left to right,
// and write the weights of every odd level in reverse.
// O(n) time; O(w) space besides the result, where w is the size of the widest level.

import java.util.*;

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
    public int[][] solve(TreeNode root) {
        List<int[]> picked = new ArrayList<>();
        List<TreeNode> level = root == null ? List.of() : List.of(root);
        while (!level.isEmpty()) {
            boolean forward = picked.size() % 2 == 0;
            int[] weights = new int[level.size()];
            List<TreeNode> next = new ArrayList<>();
            for (int i = 0; i < level.size(); i++) {
                TreeNode node = level.get(i);
                weights[forward ? i : level.size() - 1 - i] = node.val;
                if (node.left != null) {
                    next.add(node.left);
                }
                if (node.right != null) {
                    next.add(node.right);
                }
            }
            picked.add(weights);
            level = next;
        }
        return picked.toArray(new int[0][]);
    }
}
