// Binary search in a rotated sorted array. The list is two increasing runs, and every code in the
// second is below tins[0]. One search finds the pivot, where the second run starts. Another
// searches the run that could hold the code. O(log n) time for each call; O(1) space.

// Returns the first index in [low, high) that passes the test, or high if none does.
function firstIndex(low, high, passes) {
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (passes(middle)) {
      high = middle;
    } else {
      low = middle + 1;
    }
  }
  return low;
}

function solve(tins, wanted) {
  const pivot = firstIndex(0, tins.length, (i) => tins[i] < tins[0]);
  const [start, end] = wanted >= tins[0] ? [0, pivot] : [pivot, tins.length];
  const index = firstIndex(start, end, (i) => tins[i] >= wanted);
  return index < end && tins[index] === wanted ? index : null;
}
