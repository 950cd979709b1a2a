// Backtracking with multi-source BFS. There are at most 1,471 sets of doors to shut, so try
// them all, and spread the syrup for each set, one BFS level per minute.
// O(sets * rows * columns) time; O(rows * columns) space.

/**
 * What a cell of the warehouse holds.
 * @enum {string}
 */
const Tile = Object.freeze({
  Wall: "Wall",
  Floor: "Floor",
  Sack: "Sack",
  Door: "Door",
  Leak: "Leak",
});

/**
 * The best that can be done.
 * @typedef {Object} Damage
 * @property {number} spoilt
 * @property {number} doorsShut
 */

const STEPS = [[0, 1], [1, 0], [0, -1], [-1, 0]];

function countSpoilt(warehouse, leaks, minutes) {
  const wet = warehouse.map((row) => row.map((tile) => tile === Tile.Leak));
  let frontier = leaks;
  let spoilt = 0;
  for (let minute = 0; minute < minutes && frontier.length > 0; minute++) {
    const next = [];
    for (const [row, column] of frontier) {
      for (const [dr, dc] of STEPS) {
        const r = row + dr;
        const c = column + dc;
        if (r < 0 || r >= warehouse.length || c < 0 || c >= warehouse[0].length) continue;
        if (wet[r][c] || warehouse[r][c] === Tile.Wall) continue;
        wet[r][c] = true;
        if (warehouse[r][c] === Tile.Sack) spoilt++;
        next.push([r, c]);
      }
    }
    frontier = next;
  }
  return spoilt;
}

function solve(warehouse, mostShut, minutes) {
  const doors = [];
  const leaks = [];
  for (let r = 0; r < warehouse.length; r++) {
    for (let c = 0; c < warehouse[0].length; c++) {
      if (warehouse[r][c] === Tile.Door) doors.push([r, c]);
      if (warehouse[r][c] === Tile.Leak) leaks.push([r, c]);
    }
  }
  let best = { spoilt: Infinity, doorsShut: 0 };

  function choose(start, doorsShut) {
    const spoilt = countSpoilt(warehouse, leaks, minutes);
    if (spoilt < best.spoilt || (spoilt === best.spoilt && doorsShut < best.doorsShut)) {
      best = { spoilt, doorsShut };
    }
    if (doorsShut === mostShut) return;
    for (let i = start; i < doors.length; i++) {
      const [r, c] = doors[i];
      warehouse[r][c] = Tile.Wall;
      choose(i + 1, doorsShut + 1);
      warehouse[r][c] = Tile.Door;
    }
  }

  choose(0, 0);
  return best;
}
