// Two passes with a hash map from each node to its copy. Make all the copies first, since a link
// may point to a later node, and then set their links. O(n) time; O(n) space.

/** A node of a linked list. `random` is any node of that list, or null. */
class Node {
  /**
   * @param {number} [val]
   * @param {Node | null} [next]
   * @param {Node | null} [random]
   */
  constructor(val = 0, next = null, random = null) {
    this.val = val;
    this.next = next;
    this.random = random;
  }
}

function solve(head) {
  const copies = new Map([[null, null]]);
  for (let node = head; node !== null; node = node.next) copies.set(node, new Node(node.val));
  for (let node = head; node !== null; node = node.next) {
    const copy = copies.get(node);
    copy.next = copies.get(node.next);
    copy.random = copies.get(node.random);
  }
  return copies.get(head);
}
