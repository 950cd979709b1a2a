// Flood fill with a stack. Scan in reading order: each wet cell that is not yet seen starts a new
// pond. The fill marks a cell when it pushes it, so it adds each depth once.
// O(rows * cols) time; O(rows * cols) space.
function solve(depths) {
  const rows = depths.length;
  const cols = depths[0].length;
  const seen = Array.from({ length: rows }, () => new Array(cols).fill(false));

  function fill(firstRow, firstCol) {
    seen[firstRow][firstCol] = true;
    const stack = [[firstRow, firstCol]];
    let volume = 0;
    while (stack.length > 0) {
      const [row, col] = stack.pop();
      volume += depths[row][col];
      for (const [r, c] of [[row - 1, col], [row + 1, col], [row, col - 1], [row, col + 1]]) {
        if (r >= 0 && r < rows && c >= 0 && c < cols && depths[r][c] > 0 && !seen[r][c]) {
          seen[r][c] = true;
          stack.push([r, c]);
        }
      }
    }
    return volume;
  }

  const volumes = [];
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      if (depths[row][col] > 0 && !seen[row][col]) {
        volumes.push(fill(row, col));
      }
    }
  }
  return volumes;
}
