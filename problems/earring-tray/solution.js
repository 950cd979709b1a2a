// XOR of all the designs. Each pair cancels, so only the lone design remains. A result of 0 may be
// design 0, so the length tells whether an earring is left over. O(n) time; O(1) space.

function solve(designs) {
  if (designs.length % 2 === 0) return null;
  return designs.reduce((lone, design) => lone ^ design, 0);
}
