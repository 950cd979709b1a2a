// Greedy, with intervals sorted by their end: if a listener has heard no reading yet, read at
// their last minute. No later minute reaches them, and no earlier one reaches more of the others.
// O(n log n) time; O(n) space.

/**
 * The minutes for which a listener is listening, with both ends included.
 * @typedef {Object} Listener
 * @property {number} first
 * @property {number} last
 */

function solve(listeners) {
  listeners.sort((a, b) => a.last - b.last);
  const readings = [];
  for (const { first, last } of listeners) {
    if (readings.length === 0 || first > readings.at(-1)) readings.push(last);
  }
  return readings;
}
