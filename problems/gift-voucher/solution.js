// One pass with a hash map from each price to its first index. Look for the missing price before
// storing the current one, so that no item pairs with itself. O(n) time; O(n) space.

/**
 * Two items, by their indices on the shelf, counted from 0.
 * @typedef {Object} Pair
 * @property {number} earlier
 * @property {number} later
 */

function solve(prices, voucher) {
  const firstIndex = new Map();
  for (const [later, price] of prices.entries()) {
    const earlier = firstIndex.get(voucher - price);
    if (earlier !== undefined) return { earlier, later };
    if (!firstIndex.has(price)) firstIndex.set(price, later);
  }
  return null;
}
