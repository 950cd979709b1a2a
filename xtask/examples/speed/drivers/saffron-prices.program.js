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

function solve(prices) {
  const waits = new Array(prices.length).fill(0);
  const unsold = [];
  for (let day = 0; day < prices.length; day++) {
    while (unsold.length > 0 && prices[unsold.at(-1)] < prices[day]) {
      const bought = unsold.pop();
      waits[bought] = day - bought;
    }
    unsold.push(day);
  }
  return waits;
}

const prices = new Array(next());
for (let day = 0; day < prices.length; day++) prices[day] = next();
console.log(solve(prices).join(" "));
