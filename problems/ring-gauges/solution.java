// Merge two sorted lists behind a dummy head. Link the smaller front node each time. If the two
// fronts are equal, drop one of them. O(n + m) time; O(1) space.

class ListNode {
    int val;
    ListNode next;

    ListNode() {}
    ListNode(int val) { this.val = val; }
    ListNode(int val, ListNode next) { this.val = val; this.next = next; }
}

class Solution {
    public ListNode solve(ListNode first, ListNode second) {
        ListNode dummy = new ListNode();
        ListNode tail = dummy;
        while (first != null && second != null) {
            if (first.val == second.val) {
                second = second.next;
            } else if (first.val < second.val) {
                tail.next = first;
                tail = first;
                first = first.next;
            } else {
                tail.next = second;
                tail = second;
                second = second.next;
            }
        }
        tail.next = first != null ? first : second;
        return dummy.next;
    }
}
