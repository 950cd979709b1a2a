// Two pointers, from both ends. The shorter pole cannot hold a larger banner with any nearer pole,
// so move past it. O(n) time; O(1) space.

function solve(heights) {
  let best = 0;
  let left = 0;
  let right = heights.length - 1;
  while (left < right) {
    best = Math.max(best, (right - left) * Math.min(heights[left], heights[right]));
    if (heights[left] < heights[right]) {
      left++;
    } else {
      right--;
    }
  }
  return best;
}
