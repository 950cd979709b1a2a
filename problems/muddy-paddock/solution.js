// Dynamic programming on a grid. The cart enters a cell from above, from the left or diagonally,
// so add the cell's effort to the least of those three totals. Two rows are enough.
// O(rows * cols) time; O(cols) space.

function solve(efforts) {
  const cols = efforts[0].length;
  let least = [...efforts[0]];
  for (let c = 1; c < cols; c++) least[c] += least[c - 1];
  for (const row of efforts.slice(1)) {
    const above = least;
    least = [row[0] + above[0]];
    for (let c = 1; c < cols; c++) {
      least.push(row[c] + Math.min(least[c - 1], above[c], above[c - 1]));
    }
  }
  return least[cols - 1];
}
