// Dynamic programming over a state machine. At the end of a day the barn holds a calf, is dirty
// from today's sale, or is clean. The best balance in each state follows from the day before.
// O(n) time; O(1) space.
function solve(prices, feed) {
  let holding = -Infinity;
  let dirty = -Infinity;
  let clean = 0;
  for (const price of prices) {
    const nextHolding = Math.max(holding - feed, clean - price);
    const nextDirty = holding - feed + price;
    clean = Math.max(clean, dirty);
    holding = nextHolding;
    dirty = nextDirty;
  }
  return Math.max(dirty, clean);
}
