// Lowest common ancestor by depth-first search. A sailor signs for their subtree if they are named,
// or if both sides hold a named sailor. If not, the answer of the only such side passes up.
// O(n + k) expected time for k names; O(h + k) space for a tree of height h.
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
    public Integer solve(TreeNode root, int[] named) {
        Set<Integer> badges = new HashSet<>();
        for (int badge : named) {
            badges.add(badge);
        }
        return signer(root, badges);
    }

    private Integer signer(TreeNode node, Set<Integer> badges) {
        if (node == null) {
            return null;
        }
        if (badges.contains(node.val)) {
            return node.val;
        }
        Integer left = signer(node.left, badges);
        Integer right = signer(node.right, badges);
        if (left != null && right != null) {
            return node.val;
        }
        return left != null ? left : right;
    }
}
