// Sorting and two pointers: fix the cheapest cheese of the board. If it fits the budget with `low`
// and `high`, then every cheese between those two can take the place of `high` too.
// O(n^2) time; no space besides what the sort uses.

function solve(prices, budget) {
  prices.sort((a, b) => a - b);
  let boards = 0;
  for (let cheapest = 0; cheapest < prices.length; cheapest++) {
    let low = cheapest + 1;
    let high = prices.length - 1;
    while (low < high) {
      if (prices[cheapest] + prices[low] + prices[high] <= budget) {
        boards += high - low;
        low++;
      } else {
        high--;
      }
    }
  }
  return boards;
}
