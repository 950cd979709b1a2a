class Node {
    int val;
    Node next;
    Node random;

    Node(int val) { this.val = val; }
    Node(int val, Node next, Node random) { this.val = val; this.next = next; this.random = random; }
}
