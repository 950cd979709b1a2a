// Sort by width, then find the longest increasing subsequence of depths with binary search.
// Equal widths are sorted deepest first, so that no two of them can be in one tower.
// O(n log n) time; O(n) space.

/**
 * A platform, which cannot be turned.
 * @typedef {Object} Platform
 * @property {number} width
 * @property {number} depth
 */

function solve(platforms) {
  platforms.sort((a, b) => a.width - b.width || b.depth - a.depth);
  // bases[i] is the least depth at the bottom of a tower of i + 1 platforms.
  const bases = [];
  for (const { depth } of platforms) {
    let left = 0;
    let right = bases.length;
    while (left < right) {
      const mid = Math.floor((left + right) / 2);
      if (bases[mid] < depth) {
        left = mid + 1;
      } else {
        right = mid;
      }
    }
    bases[left] = depth;
  }
  return bases.length;
}
