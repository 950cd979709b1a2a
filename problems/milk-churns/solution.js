// Dynamic programming (coin change). fewest[t] is the fewest churns that hold exactly t litres.
// Go up through the totals, and stop at the first possible one that is at least the order.
// O(n * m) time and O(m) space, for n sizes; m is less than the order plus the smallest size.

/**
 * What the farm sends.
 * @typedef {Object} Delivery
 * @property {number} litres The least total that full churns can make, and that is at least
 *     the order.
 * @property {number} churns The fewest churns that hold exactly that total.
 */

function solve(sizes, order) {
  const fewest = [0];
  let total = 0;
  while (total < order || fewest[total] === Infinity) {
    total++;
    let best = Infinity;
    for (const size of sizes) {
      if (size <= total) {
        best = Math.min(best, fewest[total - size] + 1);
      }
    }
    fewest.push(best);
  }
  return { litres: total, churns: fewest[total] };
}
