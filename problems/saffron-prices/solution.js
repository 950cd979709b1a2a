// Monotonic stack (next greater element). The stack holds the days whose jars are not sold yet,
// with the cheapest on top. Each new price sells all the cheaper jars. O(n) time; O(n) space.

function solve(prices) {
  const waits = new Array(prices.length).fill(0);
  const stack = [];
  for (let day = 0; day < prices.length; day++) {
    while (stack.length > 0 && prices[stack.at(-1)] < prices[day]) {
      const bought = stack.pop();
      waits[bought] = day - bought;
    }
    stack.push(day);
  }
  return waits;
}
