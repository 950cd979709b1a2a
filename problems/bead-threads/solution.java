// Linked list reversal in place. It is the usual loop, but `prev` starts at the necklace instead
// of an empty list. O(n) time for n spare beads; O(1) space.

class ListNode {
    int val;
    ListNode next;

    ListNode() {}
    ListNode(int val) { this.val = val; }
    ListNode(int val, ListNode next) { this.val = val; this.next = next; }
}

class Solution {
    public ListNode solve(ListNode spare, ListNode necklace) {
        ListNode prev = necklace;
        ListNode current = spare;
        while (current != null) {
            ListNode next = current.next;
            current.next = prev;
            prev = current;
            current = next;
        }
        return prev;
    }
}
