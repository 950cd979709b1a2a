class Node {
    int val;
    java.util.List<Node> neighbors = new java.util.ArrayList<>();

    Node() {}
    Node(int val) { this.val = val; }
    Node(int val, java.util.List<Node> neighbors) { this.val = val; this.neighbors = neighbors; }
}
