// 0/1 knapsack. best[room] is the greatest price of bales that weigh at most room in total.
// Going from large rooms to small ones uses each bale at most once.
// O(n * capacity) time; O(capacity) space.

/**
 * A bale, which goes whole or not at all.
 * @typedef {Object} Bale
 * @property {number} weight
 * @property {number} price
 */

function solve(bales, capacity) {
  const best = new Array(capacity + 1).fill(0);
  for (const { weight, price } of bales) {
    for (let room = capacity; room >= weight; room--) {
      best[room] = Math.max(best[room], best[room - weight] + price);
    }
  }
  return best[capacity];
}
