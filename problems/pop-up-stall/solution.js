// Prefix sums and a monotonic deque. A lease earns totals[end] - totals[start], so each end wants
// the lowest total in its window of allowed starts. The deque holds starts whose totals rise
// from front to back, so the best start is at the front. O(n) time; O(n) space.

/**
 * How many days a lease may last. Both bounds are allowed.
 * @typedef {Object} Terms
 * @property {number} shortest
 * @property {number} longest
 */

function solve(profits, terms) {
  const totals = [0];
  for (const profit of profits) {
    totals.push(totals.at(-1) + profit);
  }
  // The deque is `starts` from `head` on, because shift() can take O(n) time.
  const starts = [];
  let head = 0;
  let best = -Infinity;
  for (let end = terms.shortest; end <= profits.length; end++) {
    const start = end - terms.shortest;
    while (starts.length > head && totals[starts.at(-1)] >= totals[start]) {
      starts.pop();
    }
    starts.push(start);
    if (end - starts[head] > terms.longest) {
      head++;
    }
    best = Math.max(best, totals[end] - totals[starts[head]]);
  }
  return best;
}
