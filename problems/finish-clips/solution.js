// Binary search (lower and upper bound): the times are sorted, so the runners of a clip are next
// to each other. Find where they start and where they end, and subtract.
// O(q log n) time for n times and q clips; O(1) space besides the result.

/**
 * A short video. It shows the times from `first` to `last`, both included.
 * @typedef {Object} Clip
 * @property {number} first
 * @property {number} last
 */

// The first index whose time is at least `target`, or the length if there is none.
function lowerBound(times, target) {
  let low = 0;
  let high = times.length;
  while (low < high) {
    const mid = Math.floor((low + high) / 2);
    if (times[mid] < target) {
      low = mid + 1;
    } else {
      high = mid;
    }
  }
  return low;
}

function solve(times, clips) {
  return clips.map(({ first, last }) => lowerBound(times, last + 1) - lowerBound(times, first));
}
