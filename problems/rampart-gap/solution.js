// Backtracking with a start index. Sort the piles from longest to shortest, and never go back to
// an earlier pile: each filling then appears once, and in the right order.
// O((n + gap) * P) time for n piles and P partial fillings; O(n + gap) space besides the answer.

/**
 * A pile of stones that are all alike.
 * @typedef {Object} Pile
 * @property {number} length The length of each stone.
 * @property {number} stock The number of stones.
 */

function solve(piles, gap) {
  piles.sort((a, b) => b.length - a.length);
  const fillings = [];
  const row = [];

  function extend(start, rest) {
    if (rest === 0) {
      fillings.push([...row]);
      return;
    }
    for (let i = start; i < piles.length; i++) {
      const pile = piles[i];
      if (pile.length > rest || pile.stock === 0) continue;
      pile.stock--;
      row.push(pile.length);
      extend(i, rest - pile.length); // Not i + 1: the same pile may be used again.
      row.pop();
      pile.stock++;
    }
  }

  extend(0, gap);
  return fillings;
}
