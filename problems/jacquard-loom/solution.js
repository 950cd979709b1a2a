// Floyd's cycle detection (slow and fast pointers). The two meet inside the loop. Equal numbers
// of steps from there and from the start then lead to the first card of the loop.
// O(n) time; O(1) space.

/**
 * Where the pattern repeats: the first card to be read twice, and the number of cards in the loop.
 * @typedef {Object} Repeat
 * @property {number} card
 * @property {number} length
 */

function solve(after, start) {
  const stop = after.length;
  let slow = start;
  let fast = start;
  do {
    if (fast === stop || after[fast] === stop) {
      return null;
    }
    slow = after[slow];
    fast = after[after[fast]];
  } while (slow !== fast);

  let entry = start;
  while (entry !== slow) {
    entry = after[entry];
    slow = after[slow];
  }
  let length = 1;
  for (let card = after[entry]; card !== entry; card = after[card]) {
    length++;
  }
  return { card: entry, length };
}
