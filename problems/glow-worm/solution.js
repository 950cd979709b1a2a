// Simulation with a deque. A move changes only the two ends of the worm, and a swap only
// changes which end is the head. A grid of flags tells in O(1) whether a cell is covered.
// O(rows * columns + p) time for p presses; O(rows * columns) space.

/**
 * What a cell of the screen shows at the start.
 * @enum {string}
 */
const Tile = Object.freeze({
  Empty: "Empty",
  Wall: "Wall",
  Berry: "Berry",
});

/**
 * `(row, column)`, counted from 0 at the top left.
 * @typedef {Object} Cell
 * @property {number} row
 * @property {number} column
 */

/**
 * How things stand after the last press.
 * @typedef {Object} Outcome
 * @property {number} bumps
 * @property {number} length
 * @property {Cell} head
 * @property {Cell} tail
 */

function aim(head, neck, press) {
  const dr = head.row - neck.row;
  const dc = head.column - neck.column;
  if (press === "L") return { row: head.row - dc, column: head.column + dr };
  if (press === "R") return { row: head.row + dc, column: head.column - dr };
  return { row: head.row + dr, column: head.column + dc };
}

function solve(screen, presses) {
  // The deque is a map from position to cell. The worm runs from `tail` to `head` by `step`.
  const worm = new Map([
    [0, { row: 0, column: 0 }],
    [1, { row: 0, column: 1 }],
  ]);
  let [tail, head, step] = [0, 1, 1];
  const covered = screen.map((line) => line.map(() => false));
  covered[0][0] = covered[0][1] = true;
  let bumps = 0;
  for (const press of presses) {
    if (press === "S") {
      [tail, head, step] = [head, tail, -step];
      continue;
    }
    const last = worm.get(tail);
    const { row, column } = aim(worm.get(head), worm.get(head - step), press);
    const inside = row >= 0 && row < screen.length && column >= 0 && column < screen[0].length;
    const onTail = row === last.row && column === last.column;
    if (!inside || screen[row][column] === Tile.Wall || (covered[row][column] && !onTail)) {
      bumps++;
      continue;
    }
    if (screen[row][column] === Tile.Berry) {
      screen[row][column] = Tile.Empty;
    } else {
      // The tail leaves first, because the head may take its cell.
      covered[last.row][last.column] = false;
      worm.delete(tail);
      tail += step;
    }
    covered[row][column] = true;
    head += step;
    worm.set(head, { row, column });
  }
  return { bumps, length: worm.size, head: worm.get(head), tail: worm.get(tail) };
}
