// Edit distance, by dynamic programming: row[j] is the least fee to turn the first i old letters
// into the first j new ones. Each row needs only the row before it.
// O(n * m) time for n old letters and m new ones; O(m) space.

/**
 * The cost of each job, for one letter.
 * @typedef {Object} Fees
 * @property {number} add
 * @property {number} remove
 * @property {number} replace
 */

function solve(old, new_, fees) {
  const m = new_.length;
  let prev = Array.from({ length: m + 1 }, (_, j) => j * fees.add);
  for (let i = 1; i <= old.length; i++) {
    const row = [i * fees.remove];
    for (let j = 1; j <= m; j++) {
      const change = old[i - 1] === new_[j - 1] ? 0 : fees.replace;
      row[j] = Math.min(prev[j - 1] + change, row[j - 1] + fees.add, prev[j] + fees.remove);
    }
    prev = row;
  }
  return prev[m];
}
