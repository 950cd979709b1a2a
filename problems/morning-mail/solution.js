// Dijkstra's algorithm. Mail can wait, so it never hurts to arrive earlier. To take a route, round
// the time up to a multiple of its period, and add the crossing.
// O(n + m log m) time for n islands and m routes; O(n + m) space.

/**
 * A one-way ferry route. Islands are counted from 0.
 * @typedef {Object} Route
 * @property {number} from
 * @property {number} to
 * @property {number} period A ferry leaves at every multiple of this, 0 included.
 * @property {number} crossing The minutes from leaving to arriving.
 */

function solve(islands, routes) {
  const leaving = Array.from({ length: islands }, () => []);
  for (const route of routes) leaving[route.from].push(route);

  const earliest = new Array(islands).fill(null);
  earliest[0] = 0;
  const heap = [{ time: 0, island: 0 }];
  while (heap.length > 0) {
    const { time, island } = heapPop(heap);
    if (time > earliest[island]) continue; // An earlier arrival replaced it.
    for (const { to, period, crossing } of leaving[island]) {
      const departure = Math.ceil(time / period) * period;
      const arrival = departure + crossing;
      if (earliest[to] === null || arrival < earliest[to]) {
        earliest[to] = arrival;
        heapPush(heap, { time: arrival, island: to });
      }
    }
  }
  return earliest;
}

// JavaScript has no heap, so these two functions keep an array as a min-heap by time.
function heapPush(heap, item) {
  let i = heap.length;
  while (i > 0) {
    const parent = (i - 1) >> 1;
    if (heap[parent].time <= item.time) break;
    heap[i] = heap[parent];
    i = parent;
  }
  heap[i] = item;
}

function heapPop(heap) {
  const top = heap[0];
  const item = heap.pop();
  if (heap.length === 0) return top;
  let i = 0;
  while (2 * i + 1 < heap.length) {
    let child = 2 * i + 1;
    if (child + 1 < heap.length && heap[child + 1].time < heap[child].time) child++;
    if (item.time <= heap[child].time) break;
    heap[i] = heap[child];
    i = child;
  }
  heap[i] = item;
  return top;
}
