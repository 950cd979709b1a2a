// Fast and slow pointers. The slow pointer reverses the left half on its way to the middle, so
// that both halves run outwards from there. Then take one node from each half in turn.
// O(n) time; O(1) space.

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

function solve(line) {
  let prev = null;
  let slow = line;
  let fast = line;
  while (fast !== null) {
    // Move fast first: it starts on a link that is about to change.
    fast = fast.next === null ? null : fast.next.next;
    const next = slow.next;
    slow.next = prev;
    prev = slow;
    slow = next;
  }

  let left = prev;
  let right = slow;
  while (right !== null) { // The left half is never the shorter one.
    const nextLeft = left.next;
    const nextRight = right.next;
    left.next = right;
    right.next = nextLeft;
    left = nextLeft;
    right = nextRight;
  }
  return prev;
}
