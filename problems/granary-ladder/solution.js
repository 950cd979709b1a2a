// Dynamic programming: the ways to reach a level are the sum of the ways to reach the three levels
// below it, or 0 for a broken rung. So only the last three counts are kept.
// O(n) time; O(1) space.

function solve(rungs) {
  let [threeBelow, twoBelow, oneBelow] = [0, 0, 1]; // The ground is one below the first rung.
  for (const rung of rungs) {
    const here = rung === "o" ? threeBelow + twoBelow + oneBelow : 0;
    [threeBelow, twoBelow, oneBelow] = [twoBelow, oneBelow, here];
  }
  return threeBelow + twoBelow + oneBelow;
}
