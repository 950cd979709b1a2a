// Spiral traversal with four shrinking bounds. The pots that are left always form a rectangle:
// walk one of its sides, and move that bound inwards.
// O(rows * columns) time; O(rows * columns) space.

/**
 * `(row, column)`, counted from 0 at the top left.
 * @typedef {Object} Cell
 * @property {number} row
 * @property {number} column
 */

function spiral(rows, columns) {
  const order = [];
  let [top, bottom, left, right] = [0, rows - 1, 0, columns - 1];
  while (top <= bottom && left <= right) {
    for (let column = left; column <= right; column++) order.push({ row: top, column });
    top++;
    for (let row = top; row <= bottom; row++) order.push({ row, column: right });
    right--;
    // Do not walk back along a single row or column.
    if (top > bottom || left > right) break;
    for (let column = right; column >= left; column--) order.push({ row: bottom, column });
    bottom--;
    for (let row = bottom; row >= top; row--) order.push({ row, column: left });
    left++;
  }
  return order;
}

function solve(needs, capacity) {
  const refills = [];
  let water = capacity;
  for (const pot of spiral(needs.length, needs[0].length)) {
    const need = needs[pot.row][pot.column];
    if (water < need) {
      refills.push(pot);
      water = capacity;
    }
    water -= need;
  }
  return refills;
}
