// Stack: the box that was opened last must be closed first. Keep the lids that the open boxes
// need, with the innermost on top. O(n) time; O(n) space.

/**
 * The first wrong lid is at this index, counted from 0.
 * @typedef {Object} WrongFinding
 * @property {"Wrong"} kind
 * @property {number} index
 */

/**
 * No lid is wrong, but one or more boxes are still open.
 * @typedef {Object} OpenFinding
 * @property {"Open"} kind
 * @property {number} boxes
 */

/**
 * No lid is wrong, and every box is closed.
 * @typedef {Object} PackedFinding
 * @property {"Packed"} kind
 */

/**
 * What the check of one log finds.
 * @typedef {WrongFinding | OpenFinding | PackedFinding} Finding
 */

const LIDS = new Map([["(", ")"], ["[", "]"], ["{", "}"]]);

function solve(log) {
  const stack = [];
  for (let i = 0; i < log.length; i++) {
    if (LIDS.has(log[i])) {
      stack.push(LIDS.get(log[i]));
    } else if (stack.pop() !== log[i]) {
      // An empty stack gives `undefined`, which matches no lid.
      return { kind: "Wrong", index: i };
    }
  }
  return stack.length === 0 ? { kind: "Packed" } : { kind: "Open", boxes: stack.length };
}
