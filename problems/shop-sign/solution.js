// Count the old letters, and spend one for each new letter. If the lengths are equal and no letter
// runs out, then none is left over. O(n) time; O(1) space.

function solve(oldSign, newSign) {
  if (oldSign.length !== newSign.length) return false;
  const counts = new Map();
  for (const letter of oldSign) counts.set(letter, (counts.get(letter) ?? 0) + 1);
  for (const letter of newSign) {
    const count = counts.get(letter) ?? 0;
    if (count === 0) return false;
    counts.set(letter, count - 1);
  }
  return true;
}
