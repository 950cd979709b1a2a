// Dynamic programming: the longest increasing subsequence that ends at an index extends the best
// one that ends at an earlier, smaller score. O(n²) time; O(n) space.

function solve(scores) {
  const endingAt = new Array(scores.length).fill(1);
  for (let last = 0; last < scores.length; last++) {
    for (let prev = 0; prev < last; prev++) {
      if (scores[prev] < scores[last]) {
        endingAt[last] = Math.max(endingAt[last], endingAt[prev] + 1);
      }
    }
  }
  return Math.max(...endingAt);
}
