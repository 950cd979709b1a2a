// Sliding window of fixed size, with counts. lacking[c] is how many more beads of colour c the
// window needs; below 0, it has extra ones. A step changes at most two counts, so update the
// number of beads to buy, and never count it again. O(n) time; O(n) space.

function solve(strand, design, allowance) {
  const lacking = new Map();
  for (const colour of design) {
    lacking.set(colour, (lacking.get(colour) ?? 0) + 1);
  }
  let toBuy = design.length;
  const starts = [];
  for (let right = 0; right < strand.length; right++) {
    lacking.set(strand[right], (lacking.get(strand[right]) ?? 0) - 1);
    if (lacking.get(strand[right]) >= 0) {
      toBuy--;
    }
    const left = right - design.length + 1;
    if (left < 0) {
      continue;
    }
    if (toBuy <= allowance) {
      starts.push(left);
    }
    lacking.set(strand[left], lacking.get(strand[left]) + 1);
    if (lacking.get(strand[left]) > 0) {
      toBuy++;
    }
  }
  return starts;
}
