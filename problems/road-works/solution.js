// Merge intervals in one pass: copy the sections before the added one, join those that overlap it,
// and copy the rest. O(n) time; O(1) space besides the result.

/**
 * A part of the road, with both ends included.
 * @typedef {Object} Section
 * @property {number} start
 * @property {number} end
 */

function solve(closed, added) {
  const result = [];
  let next = 0;
  while (next < closed.length && closed[next].end < added.start) {
    result.push(closed[next++]);
  }

  let { start, end } = added;
  while (next < closed.length && closed[next].start <= end) {
    start = Math.min(start, closed[next].start);
    end = Math.max(end, closed[next].end);
    next++;
  }
  result.push({ start, end });

  return result.concat(closed.slice(next));
}
