// Two pointers. Move in from both ends while the letters match. At the first pair that differs,
// one of the two must go: try both, and keep the smaller line that is a palindrome.
// O(n) time; O(n) space.

function solve(line) {
  let left = 0;
  let right = line.length - 1;
  while (left < right && line[left] === line[right]) {
    left++;
    right--;
  }
  if (left >= right) {
    return line;
  }
  let best = null;
  for (const removed of [left, right]) {
    const rest = line.slice(0, removed) + line.slice(removed + 1);
    if (isPalindrome(rest) && (best === null || rest < best)) {
      best = rest;
    }
  }
  return best;
}

function isPalindrome(text) {
  return text === [...text].reverse().join("");
}
