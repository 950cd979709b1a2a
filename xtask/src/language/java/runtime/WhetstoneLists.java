/** Reads and writes linked lists. Appended to a driver whose signature has one. */
final class WhetstoneLists {
    static ListNode read(whetstone.Wire wire) {
        ListNode beforeHead = new ListNode(0), last = beforeHead;
        for (int count = wire.readInt(); count > 0; count--) {
            last.next = new ListNode(wire.readInt());
            last = last.next;
        }
        return beforeHead.next;
    }

    static void write(whetstone.Wire wire, ListNode head) {
        int count = 0;
        // Floyd's cycle detection: `slow` moves at half speed, so in a cycle `node` catches up.
        ListNode slow = head;
        for (ListNode node = head; node != null; node = node.next) {
            if (++count % 2 == 0) slow = slow.next;
            if (node.next == slow) throw whetstone.Wire.invalidResult("a list with a cycle");
        }
        wire.writeLong(count);
        for (ListNode node = head; node != null; node = node.next) wire.writeLong(node.val);
    }
}
