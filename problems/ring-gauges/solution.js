// Merge two sorted lists behind a dummy head. Link the smaller front node each time. If the two
// fronts are equal, drop one of them. O(n + m) time; O(1) space.

/** A node of a singly linked list. */
class ListNode {
  /**
   * @param {number} [val]
   * @param {ListNode | null} [next]
   */
  constructor(val = 0, next = null) {
    this.val = val;
    this.next = next;
  }
}

function solve(first, second) {
  const dummy = new ListNode();
  let tail = dummy;
  while (first && second) {
    if (first.val === second.val) {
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
  tail.next = first ?? second;
  return dummy.next;
}
