// Two-colouring (a bipartite check) by breadth-first search. Each connected group can be split
// into two sides in at most one way, so move the smaller side of each group.
// O(n + m) time and space, for n animals and m pairs.

/**
 * Two different animals that must not share a pen.
 * @typedef {Object} Rivals
 * @property {number} a
 * @property {number} b
 */

function solve(animals, rivals) {
  const graph = Array.from({ length: animals }, () => []);
  for (const { a, b } of rivals) {
    graph[a].push(b);
    graph[b].push(a);
  }
  const side = new Array(animals).fill(-1);
  let moved = 0;
  for (let start = 0; start < animals; start++) {
    if (side[start] !== -1) {
      continue;
    }
    const count = [0, 0];
    const queue = [start];
    side[start] = 0;
    for (let head = 0; head < queue.length; head++) {
      const animal = queue[head];
      count[side[animal]]++;
      for (const rival of graph[animal]) {
        if (side[rival] === -1) {
          side[rival] = 1 - side[animal];
          queue.push(rival);
        } else if (side[rival] === side[animal]) {
          return null;
        }
      }
    }
    moved += Math.min(count[0], count[1]);
  }
  return moved;
}
