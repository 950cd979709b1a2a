// Preorder traversal with a marker for each missing child. The reader is the same recursion as the
// writer: each call takes exactly its own items from one shared iterator.
// O(n) time and O(n) space for each call.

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

class MenuCodec {
    public String serialize(TreeNode root) {
        List<String> items = new ArrayList<>();
        write(root, items);
        return String.join(",", items);
    }

    public TreeNode deserialize(String text) {
        return read(Arrays.asList(text.split(",")).iterator());
    }

    private static void write(TreeNode node, List<String> items) {
        if (node == null) {
            items.add("#");
            return;
        }
        items.add(Integer.toString(node.val));
        write(node.left, items);
        write(node.right, items);
    }

    private static TreeNode read(Iterator<String> items) {
        String item = items.next();
        if (item.equals("#")) {
            return null;
        }
        TreeNode node = new TreeNode(Integer.parseInt(item));
        node.left = read(items);
        node.right = read(items);
        return node;
    }
}
