// Prefix sums with a hash map: a run that ends here adds up to the gap if the prefix sum before
// it is `prefix - gap`. So count how often each prefix sum has appeared. O(n) time; O(n) space.

function solve(amounts, gap) {
  const seen = new Map([[0, 1]]); // The empty prefix, for runs that start at index 0.
  let prefix = 0;
  let runs = 0;
  for (const amount of amounts) {
    prefix += amount;
    runs += seen.get(prefix - gap) ?? 0;
    seen.set(prefix, (seen.get(prefix) ?? 0) + 1);
  }
  return runs;
}
