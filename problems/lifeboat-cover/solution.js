// Multi-source breadth-first search: start with every lifeboat in the queue, so that each cell is
// reached first by its nearest boat. Water that is never reached is cut off.
// O(rows * cols) time; O(rows * cols) space.

/**
 * What a cell of the chart shows.
 * @enum {string}
 */
const Tile = Object.freeze({
  Land: "Land",
  Water: "Water",
  /** Water with a lifeboat on it. */
  Lifeboat: "Lifeboat",
});

/**
 * How well the lifeboats serve the chart.
 * @typedef {Object} Cover
 * @property {number} longestWait The longest wait of any water cell that a lifeboat can reach.
 * @property {number} cutOff The number of water cells that no lifeboat can reach.
 */

const STEPS = [[1, 0], [-1, 0], [0, 1], [0, -1]];

function solve(chart) {
  const rows = chart.length;
  const cols = chart[0].length;
  const seen = chart.map(() => new Array(cols).fill(false));
  const queue = [];
  let unreached = 0;
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      if (chart[row][col] === Tile.Lifeboat) queue.push([row, col, 0]);
      if (chart[row][col] === Tile.Water) unreached++;
    }
  }
  let longest = 0;
  for (let head = 0; head < queue.length; head++) {
    const [row, col, minutes] = queue[head];
    longest = Math.max(longest, minutes);
    for (const [dr, dc] of STEPS) {
      const r = row + dr;
      const c = col + dc;
      if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
      if (chart[r][c] !== Tile.Water || seen[r][c]) continue;
      seen[r][c] = true;
      unreached--;
      queue.push([r, c, minutes + 1]);
    }
  }
  return { longestWait: longest, cutOff: unreached };
}
