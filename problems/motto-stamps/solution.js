// Dynamic programming over prefixes (word break). fewest[end] is the fewest presses for the first
// `end` letters. The last word has at most L = 20 letters, so look up each length in a hash set.
// O(n * L^2 + k * L) time for n letters and k stamps; O(n + k * L) space.

/**
 * The artist's work with the stamps.
 * @typedef {Object} Stamped
 * @property {number} letters The length of the longest start of the motto that the stamps can
 *   spell exactly.
 * @property {number} presses The fewest presses that spell exactly those letters.
 */

const LONGEST = 20;

function solve(motto, stamps) {
  const words = new Set(stamps);
  const fewest = new Array(motto.length + 1).fill(Infinity);
  fewest[0] = 0;
  let letters = 0;
  for (let end = 1; end <= motto.length; end++) {
    for (let start = Math.max(0, end - LONGEST); start < end; start++) {
      if (fewest[start] !== Infinity && words.has(motto.slice(start, end))) {
        fewest[end] = Math.min(fewest[end], fewest[start] + 1);
        letters = end;
      }
    }
  }
  return { letters, presses: fewest[letters] };
}
