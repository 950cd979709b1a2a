// Sliding window with a count for each kind of soup. Grow the window on the right, and shrink it
// on the left while it holds more kinds than there are pots.
// O(n) expected time; O(pots) space.
function solve(orders, pots) {
  const counts = new Map();
  let best = 0;
  let left = 0;
  for (let right = 0; right < orders.length; right++) {
    counts.set(orders[right], (counts.get(orders[right]) ?? 0) + 1);
    while (counts.size > pots) {
      const count = counts.get(orders[left]) - 1;
      if (count === 0) {
        counts.delete(orders[left]);
      } else {
        counts.set(orders[left], count);
      }
      left++;
    }
    best = Math.max(best, right - left + 1);
  }
  return best;
}
