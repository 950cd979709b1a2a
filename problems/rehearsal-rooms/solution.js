// Sweep line over sorted events: a start takes a room, and the end of clearing frees it.
// The answer is the most rooms that are held at one time. O(n log n) time; O(n) space.

/**
 * A rehearsal's times, in minutes. It starts before it ends.
 * @typedef {Object} Rehearsal
 * @property {number} start
 * @property {number} end
 */

function solve(rehearsals, clearing) {
  const events = [];
  for (const { start, end } of rehearsals) {
    events.push({ minute: start, change: 1 }, { minute: end + clearing, change: -1 });
  }
  // Within one minute, free rooms before taking rooms.
  events.sort((a, b) => a.minute - b.minute || a.change - b.change);

  let held = 0;
  let most = 0;
  for (const { change } of events) {
    held += change;
    most = Math.max(most, held);
  }
  return most;
}
