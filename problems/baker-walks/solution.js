// Dynamic programming on a grid: the count of a corner is the count above plus the count on the
// left. One row of the table is enough. O(r·c) time; O(c) space.

function solve(rows, columns) {
  const ways = new Array(columns).fill(1);
  for (let row = 1; row < rows; row++) {
    for (let column = 1; column < columns; column++) {
      ways[column] += ways[column - 1];
    }
  }
  return ways[columns - 1];
}
