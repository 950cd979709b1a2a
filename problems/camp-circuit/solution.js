// Greedy, with a restart: if she cannot leave camp i, no camp from her start to i works, because
// starting there with an empty bottle never gives her more water. So try again from i + 1.
// She goes round at most twice. O(n) time; O(1) space.

/**
 * A camp, and the walk from it to the next camp.
 * @typedef {Object} Camp
 * @property {number} supply The most water that she can take here.
 * @property {number} need The water used on the way to the next camp.
 */

function solve(camps, capacity) {
  const n = camps.length;
  let start = 0;
  let water = 0;
  for (let i = 0; start < n; i++) {
    const { supply, need } = camps[i % n];
    water = Math.min(water + supply, capacity) - need;
    if (water < 0) {
      start = i + 1;
      water = 0;
    } else if (i - start + 1 === n) {
      return start;
    }
  }
  return null;
}
