// Sort, fix the smallest number, and find the other two with two pointers. Equal numbers are
// neighbours, so skipping them avoids duplicate trios. O(n²) time; O(1) space besides the result.

function solve(charges) {
  charges.sort((a, b) => a - b);
  const trios = [];
  for (const [i, first] of charges.entries()) {
    if (i > 0 && first === charges[i - 1]) continue;
    let left = i + 1;
    let right = charges.length - 1;
    while (left < right) {
      const sum = first + charges[left] + charges[right];
      if (sum < 0) {
        left++;
      } else if (sum > 0) {
        right--;
      } else {
        const second = charges[left];
        trios.push([first, second, charges[right]]);
        while (left < right && charges[left] === second) left++;
      }
    }
  }
  return trios;
}
