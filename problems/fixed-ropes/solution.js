// Merge intervals. After sorting by the low mark, each rope either joins the last stretch or
// starts a new one. O(n log n) time; O(n) space.

/**
 * A part of the route, with both ends included: a rope, or a stretch.
 * @typedef {Object} Span
 * @property {number} low
 * @property {number} high
 */

function solve(ropes) {
  ropes.sort((a, b) => a.low - b.low);
  const stretches = [];
  for (const { low, high } of ropes) {
    const last = stretches.at(-1);
    if (last && low <= last.high) {
      last.high = Math.max(last.high, high);
    } else {
      stretches.push({ low, high });
    }
  }
  return stretches;
}
