// Depth-first search with a hash map from each node to its copy. Store a copy before visiting the
// neighbours, so that a cycle finds it and stops. O(n + m) time; O(n + m) space.

import java.util.*;

class Node {
    int val;
    List<Node> neighbors = new ArrayList<>();

    Node() {}
    Node(int val) { this.val = val; }
    Node(int val, List<Node> neighbors) { this.val = val; this.neighbors = neighbors; }
}

class Solution {
    public Node solve(Node station) {
        return station == null ? null : copyOf(station, new HashMap<>());
    }

    private Node copyOf(Node node, Map<Node, Node> copies) {
        if (copies.containsKey(node)) {
            return copies.get(node);
        }
        Node copy = new Node(node.val);
        copies.put(node, copy);
        for (Node neighbor : node.neighbors) {
            copy.neighbors.add(copyOf(neighbor, copies));
        }
        return copy;
    }
}
