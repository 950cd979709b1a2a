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
