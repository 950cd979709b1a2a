// Linked list reversal in place. It is the usual loop, but `prev` starts at the necklace instead
// of an empty list. O(n) time for n spare beads; O(1) space.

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

function solve(spare, necklace) {
  let prev = necklace;
  let current = spare;
  while (current !== null) {
    const next = current.next;
    current.next = prev;
    prev = current;
    current = next;
  }
  return prev;
}
