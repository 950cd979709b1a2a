// Fast and slow pointers. The slow pointer reverses the left half on its way to the middle, so
// that both halves run outwards from there. Then take one node from each half in turn.
// O(n) time; O(1) space.
class ListNode {
    int val;
    ListNode next;

    ListNode() {}
    ListNode(int val) { this.val = val; }
    ListNode(int val, ListNode next) { this.val = val; this.next = next; }
}

class Solution {
    public ListNode solve(ListNode line) {
        ListNode prev = null;
        ListNode slow = line;
        ListNode fast = line;
        while (fast != null) {
            // Move fast first: it starts on a link that is about to change.
            fast = fast.next == null ? null : fast.next.next;
            ListNode next = slow.next;
            slow.next = prev;
            prev = slow;
            slow = next;
        }

        ListNode left = prev;
        ListNode right = slow;
        while (right != null) { // The left half is never the shorter one.
            ListNode nextLeft = left.next;
            ListNode nextRight = right.next;
            left.next = right;
            right.next = nextLeft;
            left = nextLeft;
            right = nextRight;
        }
        return prev;
    }
}
