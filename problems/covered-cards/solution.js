// Prefix and suffix products. The cards that show are a prefix and a suffix of the row, so each
// answer is one multiplication, and no division is needed. O(n) time; O(n) space.

function solve(cards, width, spaces) {
  const n = cards.length;
  // Each product is at most 10^14, so a number holds it exactly.
  const prefix = new Array(n + 1).fill(1);
  for (let i = 0; i < n; i++) {
    prefix[i + 1] = (prefix[i] * cards[i]) % spaces;
  }
  const suffix = new Array(n + 1).fill(1);
  for (let i = n - 1; i >= 0; i--) {
    suffix[i] = (suffix[i + 1] * cards[i]) % spaces;
  }
  const positions = [];
  for (let i = 0; i + width <= n; i++) {
    positions.push((prefix[i] * suffix[i + width]) % spaces);
  }
  return positions;
}
