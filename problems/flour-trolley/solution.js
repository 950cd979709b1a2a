// Binary search on the answer: a larger capacity never needs more trips. To test a capacity,
// fill each trip greedily. O(n log W) time, where W is the total weight; O(1) space.

function solve(sacks, mostTrips) {
  let low = sacks.reduce((a, b) => Math.max(a, b));
  let high = sacks.reduce((a, b) => a + b);
  while (low < high) {
    const mid = Math.floor((low + high) / 2);
    if (tripsNeeded(sacks, mid) <= mostTrips) {
      high = mid;
    } else {
      low = mid + 1;
    }
  }
  return low;
}

function tripsNeeded(sacks, capacity) {
  let trips = 1;
  let load = 0;
  for (const sack of sacks) {
    if (load + sack > capacity) {
      trips++;
      load = 0;
    }
    load += sack;
  }
  return trips;
}
