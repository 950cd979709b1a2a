// Two passes with a hash map from each node to its copy. Make all the copies first, since a link
// may point to a later node, and then set their links. O(n) time; O(n) space.

import java.util.*;

class Node {
    int val;
    Node next;
    Node random;

    Node(int val) { this.val = val; }
}

class Solution {
    public Node solve(Node head) {
        Map<Node, Node> copies = new HashMap<>();
        for (Node node = head; node != null; node = node.next) {
            copies.put(node, new Node(node.val));
        }
        // null is not a key, so the copy of an empty link is null.
        for (Node node = head; node != null; node = node.next) {
            Node copy = copies.get(node);
            copy.next = copies.get(node.next);
            copy.random = copies.get(node.random);
        }
        return copies.get(head);
    }
}
