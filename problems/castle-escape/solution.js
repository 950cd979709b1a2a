// Breadth-first search over states: a state is the cell, the keys held (a bitmask) and the swims
// left. The same cell is worth a new visit if the keys or the swims differ.
// O(rows * cols * 16 * (swims + 1)) time and space, as four keys make 16 sets.

const STEPS = [[1, 0], [-1, 0], [0, 1], [0, -1]];

function solve(plan, swims) {
  const rows = plan.length;
  const cols = plan[0].length;
  // One number for each state, because a Set does not compare arrays by their contents.
  const id = (row, col, keys, left) => ((row * cols + col) * 16 + keys) * (swims + 1) + left;
  const startRow = plan.findIndex((line) => line.includes("S"));
  const startCol = plan[startRow].indexOf("S");
  const seen = new Set([id(startRow, startCol, 0, swims)]);
  const queue = [{ row: startRow, col: startCol, keys: 0, left: swims, moves: 0 }];
  for (let head = 0; head < queue.length; head++) {
    const state = queue[head];
    for (const [dr, dc] of STEPS) {
      const row = state.row + dr;
      const col = state.col + dc;
      if (row < 0 || row >= rows || col < 0 || col >= cols) continue;
      const cell = plan[row][col];
      if (cell === "X") return state.moves + 1;
      let { keys, left } = state;
      if ("abcd".includes(cell)) keys |= 1 << "abcd".indexOf(cell);
      if (cell === "~") left--;
      const locked = "ABCD".includes(cell) && (keys & (1 << "ABCD".indexOf(cell))) === 0;
      if (cell === "#" || locked || left < 0 || seen.has(id(row, col, keys, left))) continue;
      seen.add(id(row, col, keys, left));
      queue.push({ row, col, keys, left, moves: state.moves + 1 });
    }
  }
  return null;
}
