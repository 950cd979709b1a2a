// Sliding window. Count the promised shots that the window still owes. Grow it on the right,
// and shrink it from the left while it owes none.
// O(n + a) time for n shots and a actors; O(a) space.

/**
 * A shot, which shows one actor.
 * @typedef {Object} Shot
 * @property {number} actor
 * @property {number} frames
 */

/**
 * A run of shots, counted from 0, with both ends included.
 * @typedef {Object} Clip
 * @property {number} first
 * @property {number} last
 */

function solve(shots, promised) {
  const lacking = [...promised]; // Below 0 when an actor has spare shots.
  let owed = promised.reduce((sum, count) => sum + count, 0);
  let best = null;
  let fewest = Infinity;
  let frames = 0;
  let left = 0;
  for (let right = 0; right < shots.length; right++) {
    frames += shots[right].frames;
    lacking[shots[right].actor]--;
    if (lacking[shots[right].actor] >= 0) owed--;
    while (owed === 0) {
      if (frames < fewest) {
        fewest = frames;
        best = { first: left, last: right };
      }
      frames -= shots[left].frames;
      lacking[shots[left].actor]++;
      if (lacking[shots[left].actor] > 0) owed++;
      left++;
    }
  }
  return best;
}
