// Backtracking from every block. Mark a block while it is on the trail, and free it on the
// way back. After the first step, a trail has at most three ways to go on.
// O(n * 3^k) time for n blocks and k letters; O(n) space.
const STEPS = [[0, 1], [1, 0], [0, -1], [-1, 0]];

function solve(tray, word) {
  const rows = tray.length;
  const columns = tray[0].length;
  const used = tray.map((row) => row.map(() => false));

  function countTrails(r, c, i) {
    if (r < 0 || r >= rows || c < 0 || c >= columns || used[r][c]) return 0;
    if (tray[r][c] !== "?" && tray[r][c] !== word[i]) return 0;
    if (i === word.length - 1) return 1;
    used[r][c] = true;
    let trails = 0;
    for (const [dr, dc] of STEPS) trails += countTrails(r + dr, c + dc, i + 1);
    used[r][c] = false;
    return trails;
  }

  let total = 0;
  for (let r = 0; r < rows; r++) {
    for (let c = 0; c < columns; c++) total += countTrails(r, c, 0);
  }
  return total;
}
