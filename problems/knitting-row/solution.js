// Parsing with a stack: write all stitches into one row, and keep where each open group starts.
// The latest item is always at the end of the row, so a count only adds copies of that end.
// O(n + L) time for a pattern of length n and a row of length L; O(n + L) space.

function solve(pattern) {
  let row = "";
  const groupStarts = [];
  let itemStart = 0;
  // A token is a whole count, or any other single character.
  for (const token of pattern.match(/\d+|./g)) {
    if (token === "(") {
      groupStarts.push(row.length);
    } else if (token === ")") {
      itemStart = groupStarts.pop();
    } else if (/\d/.test(token)) {
      row += row.slice(itemStart).repeat(Number(token) - 1);
    } else {
      itemStart = row.length;
      row += token;
    }
  }
  return row;
}
