// Build a tree from its preorder and inorder, by recursion. The next room of the diary is the root,
// and its place in the plan splits the other rooms into the two subtrees. Build the right subtree
// first, as the diary does. O(n) time; O(n) space.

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
    private final Map<Integer, Integer> place = new HashMap<>();
    private int next;

    public TreeNode solve(int[] diary, int[] plan) {
        for (int i = 0; i < plan.length; i++) place.put(plan[i], i);
        next = 0;
        return build(diary, 0, plan.length);
    }

    private TreeNode build(int[] diary, int start, int end) {
        if (start == end) return null;
        TreeNode root = new TreeNode(diary[next++]);
        int middle = place.get(root.val);
        root.right = build(diary, middle + 1, end);
        root.left = build(diary, start, middle);
        return root;
    }
}
