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

function solve(rehearsals, clearing) {
  const starts = new Int32Array(rehearsals.map((it) => it.start)).sort();
  const ends = new Int32Array(rehearsals.map((it) => it.end)).sort();
  let freed = 0;
  for (const start of starts) {
    if (ends[freed] + clearing <= start) freed++;
  }
  return starts.length - freed;
}

const rehearsals = new Array(next());
const clearing = next();
for (let i = 0; i < rehearsals.length; i++) rehearsals[i] = { start: next(), end: next() };
console.log(solve(rehearsals, clearing));
