// K-way merge with a min-heap. The heap holds only the next pulse of each pulsar: take the
// earliest, and put in the one that follows it.
// O((k + m) log k) time for k pulsars and m entries; O(k) space besides the result.

/**
 * A source of pulses, at `first` and then after every `period`, for ever.
 * @typedef {Object} Pulsar
 * @property {number} first
 * @property {number} period
 */

/**
 * One entry of the log, which is in order of time, and then of pulsar.
 * @typedef {Object} Pulse
 * @property {number} time
 * @property {number} pulsar An index into the pulsars, counted from 0.
 */

function compare(a, b) {
  return a.time - b.time || a.pulsar - b.pulsar;
}

// Moves heap[i] down until neither of its children comes before it.
function siftDown(heap, i) {
  while (2 * i + 1 < heap.length) {
    let child = 2 * i + 1;
    if (child + 1 < heap.length && compare(heap[child + 1], heap[child]) < 0) {
      child++;
    }
    if (compare(heap[i], heap[child]) <= 0) {
      return;
    }
    [heap[i], heap[child]] = [heap[child], heap[i]];
    i = child;
  }
}

function solve(pulsars, entries) {
  // A sorted array is already a min-heap.
  const heap = pulsars.map(({ first }, pulsar) => ({ time: first, pulsar })).sort(compare);
  const log = [];
  while (log.length < entries) {
    const { time, pulsar } = heap[0];
    log.push(heap[0]);
    heap[0] = { time: time + pulsars[pulsar].period, pulsar };
    siftDown(heap, 0);
  }
  return log;
}
