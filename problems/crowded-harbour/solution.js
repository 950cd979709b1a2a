// Topological sort (Kahn's algorithm): a ship can leave when it waits for no other ship.
// If some ships never leave, the rules have a cycle. The list `order` also serves as the queue.
// O(n + m) time for n ships and m rules; O(n + m) space.

/**
 * Ship `before` must leave earlier than ship `after`. Ships are counted from 0.
 * @typedef {Object} Rule
 * @property {number} before
 * @property {number} after
 */

function solve(ships, rules) {
  const followers = Array.from({ length: ships }, () => []);
  const waitsFor = new Array(ships).fill(0);
  for (const { before, after } of rules) {
    followers[before].push(after);
    waitsFor[after]++;
  }

  const order = [];
  for (let ship = 0; ship < ships; ship++) {
    if (waitsFor[ship] === 0) order.push(ship);
  }
  for (let head = 0; head < order.length; head++) {
    for (const next of followers[order[head]]) {
      waitsFor[next]--;
      if (waitsFor[next] === 0) order.push(next);
    }
  }
  return order.length === ships ? order : null;
}
