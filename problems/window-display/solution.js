// Frequency map, then bucket sort: no count is above n, so a count can be an index.
// Filling the buckets from the newest loan back breaks the ties.
// O(n) time on average; O(n) space.

function solve(loans, stands) {
  // A Map keeps its keys in the order in which they were first added.
  const counts = new Map();
  for (const title of loans.toReversed()) {
    counts.set(title, (counts.get(title) ?? 0) + 1);
  }
  const buckets = Array.from({ length: loans.length + 1 }, () => []);
  for (const [title, count] of counts) {
    buckets[count].push(title);
  }
  return buckets.reverse().flat().slice(0, stands);
}
