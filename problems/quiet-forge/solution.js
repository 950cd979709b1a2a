// Dynamic programming, take or skip. best[d] is the greatest total from the first d days.
// Either skip a day, or use it and give up the rest days before it. O(n) time; O(n) space.

function solve(earnings, rest) {
  const n = earnings.length;
  const best = new Array(n + 1).fill(0);
  for (let day = 0; day < n; day++) {
    const take = earnings[day] + best[Math.max(0, day - rest)];
    best[day + 1] = Math.max(best[day], take);
  }
  return best[n];
}
