const input = require("fs").readFileSync(0);
let at = 0;

function next() {
  while (input[at] <= 32) at++;
  const sign = input[at] === 45 ? -1 : 1;
  if (sign < 0) at++;
  let number = 0;
  while (input[at] > 32) number = number * 10 + input[at++] - 48;
  return sign * number;
}

function solve(tins, wanted) {
  const isWrapped = wanted < tins[0];
  let low = 0;
  let high = tins.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    const isSamePart = tins[middle] < tins[0] === isWrapped;
    if (isSamePart ? tins[middle] < wanted : isWrapped) low = middle + 1;
    else high = middle;
  }
  return tins[low] === wanted ? low : null;
}

const tins = new Array(next());
const lines = new Array(next());
for (let i = 0; i < tins.length; i++) tins[i] = next();
for (let i = 0; i < lines.length; i++) {
  const index = solve(tins, next());
  lines[i] = index === null ? "none" : index + 1;
}
console.log(lines.join("\n"));
