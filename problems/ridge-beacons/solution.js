// Greedy, by the furthest reach: a breadth-first search in which each level is an interval.
// `reached` is the last beacon within `flashes` flashes, and `furthest` the last within one more.
// O(n) time; O(1) space.

function solve(ranges) {
  let flashes = 0;
  let reached = 0;
  let furthest = 0;
  for (let i = 0; i < ranges.length; i++) {
    if (i > furthest) {
      return null;
    }
    if (i > reached) {
      flashes++;
      reached = furthest;
    }
    furthest = Math.max(furthest, i + ranges[i]);
  }
  return flashes;
}
